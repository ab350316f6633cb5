import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { areTurnsTaken, doInTurn } from './turns.ts';

let now = 0;
let done = [];

function work(name, ms) {
  return () => {
    now += ms;
    done.push(name);
  };
}

beforeEach(() => {
  done = [];
  vi.useFakeTimers();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => {
  vi.runAllTimers();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('slight work shares a frame, and what follows heavy work waits for the next', () => {
  doInTurn(work('slight', 1));
  doInTurn(work('heavy', 9));
  doInTurn(work('last', 1));
  expect([done, areTurnsTaken()]).toEqual([[], true]);
  vi.advanceTimersByTime(20);
  expect(done).toEqual(['slight', 'heavy']);
  vi.advanceTimersByTime(20);
  expect([done, areTurnsTaken()]).toEqual([['slight', 'heavy', 'last'], false]);
});

test('work that is called off is not done', () => {
  const callOff = doInTurn(work('first', 1));
  doInTurn(work('second', 1));
  callOff();
  vi.runAllTimers();
  expect(done).toEqual(['second']);
});

test('work that fails does not keep later menus shut', () => {
  doInTurn(() => {
    throw new Error('No canvas');
  });
  doInTurn(work('next', 1));
  expect(() => vi.advanceTimersByTime(20)).toThrow('No canvas');
  vi.runAllTimers();
  expect(done).toEqual(['next']);
});
