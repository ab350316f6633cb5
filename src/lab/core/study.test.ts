/** Whole studies of the real games, on this thread. */

import { expect, test } from 'vitest';
import { findSubject } from '../../games/subjects.ts';
import { doJob } from './jobs.ts';
import { study } from './study.ts';

function studyHere(plan) {
  const usual = {
    skills: ['average'],
    firstSeed: 1,
    levels: null,
    lastStage: null,
    trials: 0,
    options: {},
  };
  const subject = findSubject(plan.game);
  return study(subject, { ...usual, ...plan }, (job) => doJob(subject, job));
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
