import { expect, test } from 'vitest';
import { causesOf, endsByStage, goodRuns, hardestStage, picksOf } from './tallies.ts';

function run(stage, cause, ids = '') {
  const build = [...ids].map((id) => ({ id, level: 1 }));
  return { stage, score: stage * 10, facts: { isWon: cause === null, cause, build } };
}

const LOSSES = [run(3, 'bat', 'a'), run(7, 'ball', 'ab'), run(3, 'one-ball', 'c'), { stage: 9 }];
const RUNS = [...LOSSES, run(9, null, 'abd'), run(9, null, 'ad')];

test('counts where runs end, those that are still unread included, and wins apart', () => {
  const ends = endsByStage(RUNS);
  expect(ends).toEqual([
    { stage: 3, lost: 2, won: 0 },
    { stage: 7, lost: 1, won: 0 },
    { stage: 9, lost: 1, won: 2 },
  ]);
  expect(hardestStage(ends).stage).toBe(3);
  expect(hardestStage(endsByStage([run(9, null)]))).toBeUndefined();
});

test('causes of one name are one row', () => {
  expect(causesOf(RUNS, (id) => (id === 'bat' ? 'Bat' : 'Lost ball'))).toEqual([
    ['Lost ball', 2],
    ['Bat', 1],
  ]);
});

test('a card that only winners held leads one that everyone did', () => {
  expect(picksOf(RUNS, goodRuns(RUNS))).toEqual([
    { id: 'd', good: 2, held: 2 },
    { id: 'a', good: 2, held: 4 },
    { id: 'b', good: 1, held: 2 },
  ]);
});

test('with no win, the furthest runs stand in', () => {
  expect(goodRuns(LOSSES)).toEqual([LOSSES[1]]);
});
