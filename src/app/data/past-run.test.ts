import { expect, test } from 'vitest';
import { afterFailedTry, localBoard } from './past-run.ts';

const MONDAY = Date.parse('2026-12-21T00:00Z');
const DAY = 86_400_000;
const BOARD = { game: 'joust', mode: 'tuned', rules: 'tuned-1' };

function run(id, score, at, more = {}) {
  return { ...BOARD, id, score, at, delivery: { state: 'expired' }, ...more };
}

const idsOf = (runs) => runs.map(({ id }) => id);

test('a try that fails seven days after the first one ends the wait', () => {
  const fail = (before, now) => afterFailedTry(before, { reason: 'down', now, mayExpire: true });
  const first = fail({ state: 'waiting' }, MONDAY);
  expect(fail(first, MONDAY + 7 * DAY - 1)).toEqual({
    state: 'waiting',
    reason: 'down',
    since: MONDAY,
  });
  expect(fail(first, MONDAY + 7 * DAY)).toEqual({ state: 'expired', reason: 'down' });
  expect(fail(first, MONDAY - DAY).since).toBe(MONDAY - DAY);
});

test('a local board has the ranked runs of its rule set, the earlier leading a tie', () => {
  const runs = [
    run('later', 50, MONDAY + 2),
    run('earlier', 50, MONDAY + 1),
    run('sunday', 70, MONDAY - 1),
    run('old rules', 99, 0, { rules: 'tuned-0' }),
    run('other mode', 99, MONDAY, { mode: 'classic', rules: 'classic-1' }),
    run('assisted', 99, MONDAY, { delivery: { state: 'unranked' } }),
  ];
  expect(idsOf(localBoard(runs, BOARD, 'all', MONDAY + DAY))).toEqual([
    'sunday',
    'earlier',
    'later',
  ]);
  expect(idsOf(localBoard(runs, BOARD, 'week', MONDAY + DAY))).toEqual(['earlier', 'later']);
  expect(idsOf(localBoard(runs, { ...BOARD, rules: 'tuned-0' }, 'all', MONDAY))).toEqual([
    'old rules',
  ]);
});
