/** Estimates with their 95% confidence intervals. */

import { mean, median, sampleCorrelation, sampleStandardDeviation, sum } from 'simple-statistics';
import { at } from '../../engine/lists.ts';
import type { Estimate } from '../../engine/subject/curve.ts';

/** Of a normal distribution, 95% lies within this many deviations of the mean. */
export const Z_95 = 1.96;

/** Wilson's interval, which stays sound for few tries and for shares near 0 or 1. */
export function shareOf(count: number, tries: number): Estimate {
  const pull = Z_95 * Z_95;
  const middle = (count + pull / 2) / (tries + pull);
  const reach = (Z_95 * Math.sqrt((count * (tries - count)) / tries + pull / 4)) / (tries + pull);
  return {
    value: count / tries,
    low: count === 0 ? 0 : middle - reach,
    high: count === tries ? 1 : middle + reach,
  };
}

/** Student's t for 95%: exact for the fewest degrees of freedom, then within 0.5%. */
function studentsT(freedom: number): number {
  return [12.706, 4.303, 3.182][freedom - 1] ?? Z_95 + 2.4 / freedom + 3.4 / (freedom * freedom);
}

/** A single value says nothing of its spread, and gets no interval around it. */
export function meanOf(values: readonly number[]): Estimate {
  const value = mean(values);
  const { length } = values;
  const error = length < 2 ? 0 : sampleStandardDeviation(values) / Math.sqrt(length);
  const reach = error > 0 ? studentsT(length - 1) * error : 0;
  return { value, low: value - reach, high: value + reach };
}

/**
 * Stand-ins for the ratio of two totals, one for each pair: their mean is the ratio, and their
 * spread is its uncertainty (the delta method). A short try thus weighs less than a long one.
 */
export function ratioSamples(amounts: readonly number[], spans: readonly number[]): number[] {
  const usualSpan = mean(spans);
  if (usualSpan === 0) return amounts.map(() => 0);
  const ratio = mean(amounts) / usualSpan;
  return amounts.map((amount, index) => ratio + (amount - ratio * at(spans, index)) / usualSpan);
}

export function medianOf(values: readonly number[]): number | null {
  return values.length > 0 ? median(values) : null;
}

export function totalOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return sum(items.map(amountOf));
}

/** Ties share the middle of their places. */
function ranksOf(values: readonly number[]): number[] {
  const sorted = [...values].sort((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/** Spearman's, or null where either list never varies. */
export function rankCorrelation(xs: readonly number[], ys: readonly number[]): number | null {
  if (new Set(xs).size < 2 || new Set(ys).size < 2) return null;
  return sampleCorrelation(ranksOf(xs), ranksOf(ys));
}
