import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { playerIdOf } from './hashes.ts';
import { NO_INPUT } from './input.ts';
import { playWhole } from './replay/playback.ts';
import { loadRuleSet } from './rule-set.ts';
import { advanceRun, phaseOf, replayOf, summarise } from './run.ts';
import { ASK, plainWalk, QUIT, startWalk, walk, walkGame } from './testing/walk-game.ts';

test('the player id is the start of a SHA-256 of the secret, whatever its case', () => {
  const digest = createHash('sha256')
    .update(`tricade player ${'ab'.repeat(16)}`)
    .digest('hex');
  expect(playerIdOf('AB'.repeat(16))).toBe(digest.slice(0, 32));
});

test('the game sees inputs in their recorded form', () => {
  const run = startWalk();
  advanceRun(run, [{ moveX: 3, moveY: -0.5, aim: -Math.PI / 2 + 0.0001, buttons: 128 }]);
  expect(run.state.inputs).toEqual([
    { moveX: 1, moveY: -63 / 127, aim: 1.5 * Math.PI, buttons: 128 },
  ]);
});

test('a resumed run goes on exactly as one that never stopped', () => {
  const unbroken = walk(startWalk(), 14_000);
  const resumed = playWhole(plainWalk, replayOf(unbroken));
  expect(replayOf(walk(resumed, 500))).toEqual(replayOf(walk(unbroken, 500)));
});

test("a run ends, with a result, at its mode's longest", () => {
  const run = walk(startWalk(), 19_999);
  expect([phaseOf(run), summarise(run).outcome]).toEqual(['playing', 'unfinished']);
  walk(run, 1);
  expect([phaseOf(run), summarise(run).outcome]).toEqual(['over', 'lost']);
});

test('a desync is reported within the five seconds where it starts', () => {
  const replay = replayOf(walk(startWalk(), 1000));
  replay.inputs[5 * 700 + 3] ^= 1;
  expect(() => playWhole(plainWalk, replay)).toThrow('desyncs between ticks 600 and 900');
});

test('a desync after the last checkpoint is caught by the final hash', () => {
  const replay = replayOf(walk(startWalk(), 1000));
  replay.inputs[5 * 950 + 3] ^= 1;
  expect(() => playWhole(plainWalk, replay)).toThrow('desyncs between ticks 900 and 1000');
});

test("another player's inputs do not repeat their run", () => {
  const replay = replayOf(walk(startWalk(), 400));
  const taken = { ...replay, setup: { ...replay.setup, playerId: playerIdOf('b'.repeat(32)) } };
  expect(() => playWhole(plainWalk, taken)).toThrow('desyncs between ticks 0 and 300');
});

test('inputs after the end are refused', () => {
  const run = walk(startWalk(), 10);
  advanceRun(run, [{ ...NO_INPUT, buttons: QUIT }]);
  expect(() => playWhole(plainWalk, replayOf(walk(run, 1)))).toThrow(
    "past the run's end at tick 11",
  );
});

test('an observer of a replay is told of each event, with its tick', () => {
  const run = walk(startWalk(), 10);
  advanceRun(run, [{ ...NO_INPUT, buttons: ASK }]);
  const told = [];
  playWhole(plainWalk, replayOf(walk(run, 5)), (events, { ticks }) => {
    for (const { type } of events) told.push([ticks, type]);
  });
  expect(told).toEqual([[11, 'asked']]);
});

test("each of four players' inputs reaches the game, and a replay of them plays", () => {
  const run = startWalk({ options: { players: 4 } });
  const inputs = [1, 0, -1, 1].map((moveX, seat) => ({ ...NO_INPUT, moveX, buttons: 8 << seat }));
  for (let tick = 0; tick < 4000; tick++) advanceRun(run, inputs);
  expect(playWhole(plainWalk, replayOf(run)).state.inputs).toEqual(inputs);
});

test.each([
  [{ mode: 'constructor' }, 'walk has no mode "constructor" (it has plain, fancy)'],
  [{ mode: 'two\nlines' }, 'no mode "two\\nlines"'],
  [{ rules: 'plain-2' }, 'the rule set "plain-2" needs a newer version'],
  [{ rules: 'fancy-1' }, 'the rule set "fancy-1" needs a newer version'],
])('there is no rule set %j', async (name, message) => {
  await expect(loadRuleSet(walkGame, name)).rejects.toThrow(message);
});
