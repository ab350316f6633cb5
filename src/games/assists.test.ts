import { expect, test } from 'vitest';
import { NO_ASSISTS } from '../engine/assists.ts';
import { NO_INPUT } from '../engine/input.ts';
import { whyUnranked } from '../engine/leaderboard/ranking.ts';
import { decodeReplay, encodeReplay } from '../engine/replay/file.ts';
import { advanceRun, findMode, replayOf, startNewRun } from '../engine/run.ts';
import { findGame } from './index.ts';

function start(id, assists, mode = findGame(id).defaultMode) {
  const options = { level: 1, players: 1 };
  const setup = { mode, playerId: 'ab'.repeat(16), nonce: 3, options, bot: false };
  return startNewRun(findGame(id), setup, { ...NO_ASSISTS, ...assists });
}

/** What a player who does nothing loses at first. */
function firstLoss(run, measure) {
  const before = measure(run.state);
  while (measure(run.state) >= before) advanceRun(run, [NO_INPUT]);
  return before - measure(run.state);
}

test('a tough porcupine takes half the damage', () => {
  const health = ({ player }) => player.health;
  expect(firstLoss(start('quillstorm', {}), health)).toBe(10);
  expect(firstLoss(start('quillstorm', { tough: true }), health)).toBe(5);
});

test('a tough rider has four more lives', () => {
  const lives = (mode) => start('joust', { tough: true }, mode).state.players[0].lives;
  expect(['tuned', 'classic', 'arcade'].map(lives)).toEqual([7, 7, 9]);
});

test('a tough paddle loses half as much', () => {
  const width = ({ paddle }) => paddle.width;
  const plain = firstLoss(start('teddyball', {}), width);
  expect([plain, firstLoss(start('teddyball', { tough: true }), width)]).toEqual([15, 7]);
});

test('a replay file records each assist', () => {
  const assists = { speed: 65, tough: true, autoFire: true };
  const file = encodeReplay(replayOf(start('joust', assists)));
  expect(decodeReplay(file).setup.assists).toEqual(assists);
});

test.each([
  [{}, true],
  [{ autoFire: true }, true],
  [{ speed: 95 }, false],
  [{ tough: true }, false],
])('a run with the assists %o ranks: %s', (assists, ranks) => {
  const { game, setup } = start('joust', assists);
  expect(whyUnranked(findMode(game, setup.mode), setup) === null).toBe(ranks);
});
