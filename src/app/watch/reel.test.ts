import { expect, test } from 'vitest';
import { readGolden } from '../../../goldens/catalogue.ts';
import { decodeReplay } from '../../engine/replay/file.ts';
import { playOn } from '../../engine/replay/playback.ts';
import { loadRuleSet } from '../../engine/rule-set.ts';
import { hashOf, startRun, summarise } from '../../engine/run.ts';
import { findGame } from '../../games/games.ts';
import { Reel } from './reel.ts';

test.each(['quillstorm-standard-1', 'joust-classic-1', 'teddyball-campaign-1-level-100'])(
  'winding %s back and forth gives the states of playing it straight',
  async (name) => {
    const { bytes, summary } = readGolden(name);
    const replay = decodeReplay(bytes);
    const ruleSet = await loadRuleSet(findGame(summary.game), summary);
    const reel = new Reel(ruleSet, replay);

    for (const tick of [3700, 1199, 1200, 0, 3650, 2400, 2401]) {
      reel.jumpToward(tick);
      reel.playTo(tick);
      const straight = startRun(ruleSet, replay.setup);
      playOn(straight, replay, tick);
      expect([reel.run.ticks, hashOf(reel.run)]).toEqual([tick, hashOf(straight)]);
    }
    reel.playTo(Infinity);
    expect(summarise(reel.run)).toEqual(summary);
  },
);
