import { type HumanSkill, SKILLS } from '../../../../engine/bots/limits.ts';
import { at, keysOf } from '../../../../engine/lists.ts';
import { loadRuleSet } from '../../../../engine/rule-set.ts';
import { teddyball } from '../../game.ts';
import CAMPAIGN from '../../lab/difficulty.json' with { type: 'json' };
import { type LevelResult, playLevel, summariseLevel } from '../../lab/level.ts';
import { peerOf } from '../../lab/peer.ts';
import type { TrialReport, TrialRequest } from './bot-trial.ts';

addEventListener('message', async ({ data: request }: MessageEvent<TrialRequest>) => {
  const ruleSet = await loadRuleSet(teddyball);
  const options = { level: 1, players: 1, custom: request.text };
  const results: Record<HumanSkill, LevelResult[]> = { novice: [], average: [], expert: [] };

  for (let rounds = 1; rounds <= request.rounds; rounds++) {
    for (const skill of keysOf(SKILLS))
      results[skill].push(playLevel(ruleSet, options, skill, rounds));
    const summaries = {
      novice: summariseLevel(results.novice),
      average: summariseLevel(results.average),
      expert: summariseLevel(results.expert),
    };
    // The campaign's figures are the average bot's.
    const number = peerOf(summaries.average.widthLostPerMinute, CAMPAIGN);
    const peer = { number, name: at(ruleSet.rules.levels, number - 1).name };
    postMessage({ rounds, summaries, peer } satisfies TrialReport);
  }
});
