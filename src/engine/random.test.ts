import { expect, test } from 'vitest';
import { seedFrom } from './hashes.ts';
import { bellCurve, createRandom, fraction, pickWeighted, wholeBetween } from './random.ts';

const draws = (count, draw) => Array.from({ length: count }, draw);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('a clone of a generator goes on as the original does', () => {
  const random = createRandom(seedFrom('clone'));
  fraction(random);
  const clone = JSON.parse(JSON.stringify(random));
  expect(draws(5, () => fraction(clone))).toEqual(draws(5, () => fraction(random)));
});

test('the first draws of neighbouring seeds fall evenly', () => {
  const tenths = Array(10).fill(0);
  for (let nonce = 0; nonce < 2000; nonce++)
    tenths[Math.floor(fraction(createRandom(seedFrom(`${nonce}`))) * 10)]++;
  expect(Math.min(...tenths)).toBeGreaterThan(150);
});

test('a whole number can be either end of its range, and nothing outside it', () => {
  const random = createRandom(seedFrom('ends'));
  expect(new Set(draws(200, () => wholeBetween(random, -1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
});

test('a weighted pick follows the weights, and never takes a weightless item', () => {
  const random = createRandom(seedFrom('weights'));
  const picks = draws(10_000, () => pickWeighted(random, [3, 1, 0], (weight) => weight));
  expect(picks).not.toContain(0);
  expect(mean(picks.map((pick) => Number(pick === 3)))).toBeCloseTo(0.75, 1);
});

test('the bell curve has mean 0 and deviation 1', () => {
  const random = createRandom(seedFrom('bell'));
  const values = draws(20_000, () => bellCurve(random));
  expect(mean(values)).toBeCloseTo(0, 1);
  expect(mean(values.map((value) => value * value))).toBeCloseTo(1, 1);
});
