import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dismiss, notices, notify } from './notices.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.runAllTimers());

const shown = () => notices.value.map(({ text }) => text);

test('a notice said again is shown once, for its full time', () => {
  notify({ text: 'Saved' });
  vi.advanceTimersByTime(8000);
  notify({ text: 'Saved' });
  vi.advanceTimersByTime(11_999);
  expect(shown()).toEqual(['Saved']);
  vi.advanceTimersByTime(1);
  expect(shown()).toEqual([]);
});

test('no timer holds on to a notice that was replaced or dismissed', () => {
  const second = { text: 'Saved' };
  notify({ text: 'Saved' });
  notify(second);
  expect(vi.getTimerCount()).toBe(1);
  dismiss(second);
  expect(vi.getTimerCount()).toBe(0);
});
