import { expect, test } from 'vitest';
import { meanOf, rankCorrelation, ratioSamples, shareOf } from './statistics.ts';

const near = (value, low, high) => ({
  value: expect.closeTo(value, 2),
  low: expect.closeTo(low, 2),
  high: expect.closeTo(high, 2),
});

test("a share has Wilson's interval, also at either end", () => {
  expect(shareOf(5, 10)).toEqual(near(0.5, 0.237, 0.763));
  expect(shareOf(0, 20)).toEqual(near(0, 0, 0.161));
  expect(shareOf(20, 20)).toEqual(near(1, 0.839, 1));
});

test("a mean has Student's interval", () => {
  // A deviation of √2.5 among five, and t = 2.776.
  expect(meanOf([1, 2, 3, 4, 5])).toEqual(near(3, 1.037, 4.963));
  expect(meanOf([0, 2])).toEqual(near(1, -11.706, 13.706));
  expect(meanOf([7])).toEqual({ value: 7, low: 7, high: 7 });
});

test('a rate is the total amount over the total time, not the mean of the rates', () => {
  expect(meanOf(ratioSamples([30, 10], [0.5, 3.5])).value).toBeCloseTo(10);
  expect(ratioSamples([10, 30], [1, 3])).toEqual([10, 10]);
});

test('rank correlation goes by order alone, and shares out ties', () => {
  expect(rankCorrelation([1, 2, 3, 4], [1, 10, 100, 1000])).toBeCloseTo(1);
  expect(rankCorrelation([1, 2, 3, 4, 5], [2, 1, 4, 3, 5])).toBeCloseTo(0.8);
  expect(rankCorrelation([1, 2, 3, 4], [0, 0, 5, 5])).toBeCloseTo(2 / Math.sqrt(5));
  expect(rankCorrelation([1, 2, 3], [4, 4, 4])).toBeNull();
});
