import { SKILLS, type Skill } from '../../../engine/bots/limits.ts';
import { at, keysOf } from '../../../engine/lists.ts';
import { LEVELS } from '../../../games/teddyball/rules/levels.ts';
import CAMPAIGN from '../../../lab/core/teddyball-difficulty.json' with { type: 'json' };
import { type LevelResult, playLevel, summariseLevel } from '../../../lab/core/teddyball-level.ts';
import { peerOf } from '../../../lab/core/teddyball-peer.ts';
import type { TrialReport, TrialRequest } from './bot-trial.ts';

addEventListener('message', ({ data: request }: MessageEvent<TrialRequest>) => {
  const options = { level: 1, players: 1, custom: request.text };
  const results: Record<Skill, LevelResult[]> = { novice: [], average: [], expert: [] };

  for (let rounds = 1; rounds <= request.rounds; rounds++) {
    for (const skill of keysOf(SKILLS)) results[skill].push(playLevel(options, skill, rounds));
    const summaries = {
      novice: summariseLevel(results.novice),
      average: summariseLevel(results.average),
      expert: summariseLevel(results.expert),
    };
    // The campaign's figures are the average bot's.
    const number = peerOf(summaries.average.widthLostPerMinute, CAMPAIGN);
    const peer = { number, name: at(LEVELS, number - 1).name };
    postMessage({ rounds, summaries, peer } satisfies TrialReport);
  }
});
