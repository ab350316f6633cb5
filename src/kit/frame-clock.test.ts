import { expect, test } from 'vitest';
import { createFrameClock } from './frame-clock.ts';

const sum = (times) => times.reduce((total, each) => total + each, 0);

test('a fine clock is followed exactly, stalls and all', () => {
  expect([5, 21, 21, 38, 538, 554].map(createFrameClock())).toEqual([0, 16, 0, 17, 500, 16]);
});

test.each([30, 60, 144])('at %i Hz, times rounded to 100 ms move nearly every frame', (rate) => {
  const stamps = Array.from({ length: rate * 10 + 1 }, (_, n) => Math.floor((n * 10) / rate) * 100);
  const times = stamps.map(createFrameClock());
  const settled = times.slice(rate);

  expect(settled.filter((ms) => ms > 1).length / settled.length).toBeGreaterThan(0.95);
  expect(Math.max(...settled)).toBeLessThan(1.2 * (1000 / rate));
  expect(sum(times)).toBeGreaterThan(9880);
  expect(sum(times)).toBeLessThanOrEqual(10_000);
});
