import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './lists.ts';
import type { Sign } from './maths.ts';

/** Four well-mixed 32-bit words. See `seedFrom`. */
export type Seed = readonly number[];

/** A generator as plain data, so that it is cloned and hashed with the state that holds it. */
export interface Random {
  words: readonly number[];
}

const WORD_RANGE = 0x1_0000_0000;

export function createRandom(seed: Seed): Random {
  return { words: seed };
}

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  const generator = xoroshiro128plusFromState(random.words);
  const word = generator.next() >>> 0;
  random.words = generator.getState();
  return word / WORD_RANGE;
}

export function between(random: Random, low: number, high: number): number {
  return low + fraction(random) * (high - low);
}

/** Both ends included. */
export function wholeBetween(random: Random, low: number, high: number): number {
  return Math.floor(between(random, low, high + 1));
}

export function chance(random: Random, probability: number): boolean {
  return fraction(random) < probability;
}

export function eitherSide(random: Random): Sign {
  return chance(random, 0.5) ? -1 : 1;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return at(items, wholeBetween(random, 0, items.length - 1));
}

/** At least one item must weigh more than zero. */
export function pickWeighted<Item>(
  random: Random,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item {
  const candidates = items.filter((item) => weightOf(item) > 0);
  let roll = fraction(random) * candidates.reduce((sum, item) => sum + weightOf(item), 0);
  for (const item of candidates) {
    roll -= weightOf(item);
    if (roll < 0) return item;
  }
  return at(candidates, candidates.length - 1);
}

/** Near-normal with mean 0 and deviation 1. A sum of draws needs no logarithm, so it is portable. */
export function bellCurve(random: Random): number {
  return (fraction(random) + fraction(random) + fraction(random) - 1.5) * 2;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, place: fraction(random) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
