import { expect, test } from 'vitest';
import { NO_ASSISTS } from '../engine/assists.ts';
import { NO_INPUT } from '../engine/input.ts';
import { decodeReplay, encodeReplay } from '../engine/replay/file.ts';
import { loadRuleSet } from '../engine/rule-set.ts';
import { advanceRun, replayOf, startNewRun } from '../engine/run.ts';
import { whyUnranked } from '../protocol/ranking.ts';
import { findGame } from './games.ts';

async function start(id, assists, mode) {
  const setup = { playerId: 'ab'.repeat(16), nonce: 3, bot: false };
  const ruleSet = await loadRuleSet(findGame(id), { mode });
  return startNewRun(ruleSet, { ...setup, assists: { ...NO_ASSISTS, ...assists } });
}

/** What a player who does nothing loses at first. */
function firstLoss(run, measure) {
  const before = measure(run.state);
  while (measure(run.state) >= before) advanceRun(run, [NO_INPUT]);
  return before - measure(run.state);
}

test('a tough porcupine takes half the damage', async () => {
  const health = ({ player }) => player.health;
  expect(firstLoss(await start('quillstorm', {}), health)).toBe(10);
  expect(firstLoss(await start('quillstorm', { tough: true }), health)).toBe(5);
});

test('a tough rider has four more lives', async () => {
  const lives = async (mode) =>
    (await start('joust', { tough: true }, mode)).state.players[0].lives;
  expect(await Promise.all(['tuned', 'classic', 'arcade'].map(lives))).toEqual([7, 7, 9]);
});

test('a tough paddle loses half as much', async () => {
  const width = ({ paddle }) => paddle.width;
  const plain = firstLoss(await start('teddyball', {}), width);
  expect([plain, firstLoss(await start('teddyball', { tough: true }), width)]).toEqual([15, 7]);
});

test('a replay file records each assist', async () => {
  const assists = { speed: 65, tough: true, autoFire: true };
  const file = encodeReplay(replayOf(await start('joust', assists)));
  expect(decodeReplay(file).setup.assists).toEqual(assists);
});

test.each([
  [{}, true],
  [{ autoFire: true }, true],
  [{ speed: 95 }, false],
  [{ tough: true }, false],
])('a run with the assists %o ranks: %s', async (assists, ranks) => {
  const { ruleSet, setup } = await start('joust', assists);
  expect(whyUnranked(ruleSet, setup) === null).toBe(ranks);
});
