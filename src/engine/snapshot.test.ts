import { expect, test } from 'vitest';
import { NO_INPUT } from './input.ts';
import { advanceRun, replayOf } from './run.ts';
import { restoreRun, snapshotOf } from './snapshot.ts';
import { syncHashOf } from './sync-hash.ts';
import { startWalk, walk } from './testing/walk-game.ts';

test('a run that is rolled back over a checkpoint records only what was played at last', () => {
  const run = walk(startWalk(), 290);
  const snapshot = snapshotOf(run);
  for (let guess = 0; guess < 2; guess++) {
    for (let tick = 0; tick < 400; tick++) advanceRun(run, [{ ...NO_INPUT, moveX: -1 }]);
    restoreRun(run, snapshot);
  }
  expect(replayOf(walk(run, 20))).toEqual(replayOf(walk(walk(startWalk(), 290), 20)));
});

test('a snapshot that has crossed to another thread gives back shared objects as shared', () => {
  const run = startWalk();
  const part = { hits: 3 };
  Object.assign(run.state, { parts: [part], held: part, row: run.state.rules.compat });
  restoreRun(run, structuredClone(snapshotOf(run)));
  expect(run.state.held).not.toBe(part);
  expect(run.state.held).toBe(run.state.parts[0]);
  expect(run.state.row).toBe(run.ruleSet.rules.compat);
});

test('the sync hash tells apart values that look alike', () => {
  const values = [0, -0, '0', '', false, 'false', null, undefined, NaN, Infinity, [], {}];
  const shapes = [[[1], 2], [[1, 2]], [1, [2]], { a: 1 }, { b: 1 }, ['ab', 'c'], ['a', 'bc']];
  const hashes = [...values, ...shapes].map((value) => {
    const run = startWalk();
    run.state.x = value;
    return syncHashOf(run);
  });
  expect(new Set(hashes).size).toBe(values.length + shapes.length);
});
