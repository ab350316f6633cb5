import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { areTurnsTaken, doInTurn, doLast } from './turns.ts';

let now = 0;
let frameMs;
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
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, frameMs));
  vi.stubGlobal('cancelAnimationFrame', (id) => clearTimeout(id));
  frameMs = 17;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => {
  vi.runAllTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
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

test('work that leaves much to the browser ends its turn, and chores wait for all else', () => {
  doLast(work('chore', 0));
  doInTurn(work('shown', 0), { endsTurn: true });
  doInTurn(work('next', 0));
  vi.advanceTimersByTime(20);
  expect(done).toEqual(['shown']);
  vi.advanceTimersByTime(20);
  expect(done).toEqual(['shown', 'next', 'chore']);
});

test('turns go on when frames are rare, and a late frame gives no second one', () => {
  frameMs = 50;
  for (const name of ['first', 'second', 'third']) doInTurn(work(name, 9));
  vi.advanceTimersByTime(60);
  expect(done).toEqual(['first']);
  vi.advanceTimersByTime(60);
  expect(done).toEqual(['first', 'second', 'third']);
});
