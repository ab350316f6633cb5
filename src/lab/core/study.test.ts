/** Whole studies of the real games, on this thread. */
import { expect, test } from 'vitest';
import { playBotRun } from '../../engine/bots/bot-run.ts';
import { SKILLS } from '../../engine/bots/limits.ts';
import { teddyball } from '../../games/teddyball/game.ts';
import { doJob } from './jobs.ts';
import { study } from './study.ts';
import { playLevel, summariseLevel } from './teddyball-level.ts';

function studyHere(plan) {
  const usual = { skills: ['average'], firstSeed: 1, levels: null, lastStage: null, trials: 0 };
  return study({ ...usual, ...plan }, async (job) => doJob(job));
}

test('a level that is planted among gentle ones is found as a spike, and without it none is', async () => {
  const planted = { 'levels.3': { difficulty: 100 } };
  const { curves, comparisons } = await studyHere({
    game: 'teddyball',
    variants: [
      { name: 'campaign', mode: 'campaign' },
      { name: 'planted', mode: 'campaign', overrides: planted },
    ],
    levels: [3, 4, 5],
    runs: 12,
  });
  const spikesOf = ([{ stages }]) =>
    stages.filter((each) => each.isDifficultySpike).map(({ stage }) => stage);
  expect(spikesOf(curves)).toEqual([]);
  expect(spikesOf(comparisons[0].curves)).toEqual([4]);
  // The same seeds play the untouched levels the same.
  expect(comparisons[0].curves[0].stages[0]).toEqual(curves[0].stages[0]);
});

test("a level's result agrees with the game's own record of the same run", () => {
  const options = { level: 60, players: 1 };
  const results = [1, 2, 3].map((seed) => playLevel(options, 'average', seed));
  results.forEach((result, index) => {
    const { state } = playBotRun(teddyball, { options, limits: SKILLS.average, nonce: index + 1 });
    expect(result.cleared).toBe(state.won);
    expect(result.widthLost).toBeCloseTo(state.stats.widthLost);
    expect(result.seconds).toBeCloseTo((state.clear?.ticks ?? state.table.clock) / 60, 1);
  });
  expect(summariseLevel(results).widthLostPerMinute).toBeGreaterThan(0);
});
