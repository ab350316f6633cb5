import { expect, test } from 'vitest';
import { playBotRun } from '../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { teddyball } from '../game.ts';
import { playLevel, summariseLevel } from './level.ts';

const campaign = await loadRuleSet(teddyball);

test("a level's result agrees with the game's own record of the same run", () => {
  const options = { level: 60, players: 1 };
  const results = [1, 2, 3].map((seed) => playLevel(campaign, options, 'average', seed));
  results.forEach((result, index) => {
    const { state } = playBotRun(campaign, { options, limits: SKILLS.average, nonce: index + 1 });
    expect(result.cleared).toBe(state.won);
    expect(result.widthLost).toBeCloseTo(state.stats.widthLost);
    expect(result.seconds).toBeCloseTo((state.clear?.ticks ?? state.table.clock) / 60, 1);
  });
  expect(summariseLevel(results).widthLostPerMinute).toBeGreaterThan(0);
});
