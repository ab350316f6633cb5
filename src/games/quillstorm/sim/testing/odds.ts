import { expect } from 'vitest';

export function shareOf<Item>(items: readonly Item[], isCounted: (item: Item) => boolean): number {
  return items.filter(isCounted).length / items.length;
}

/** Four standard errors: wide enough for any seed, and exact for a chance of 0 or 1. */
export function marginFor(chance: number, trials: number): number {
  return 4 * Math.sqrt((chance * (1 - chance)) / trials);
}

/** Expects `chance` to be the odds with which an item is counted. */
export function expectOdds<Item>(
  items: readonly Item[],
  isCounted: (item: Item) => boolean,
  chance: number,
): void {
  const share = shareOf(items, isCounted);
  expect(Math.abs(share - chance), `saw ${share}, wanted ${chance}`).toBeLessThanOrEqual(
    marginFor(chance, items.length),
  );
}
