const GOLDEN_RATIO = 0.618034;

/** Spreads whole numbers evenly from 0 to 1, yet with no pattern that the eye can see. */
export function scattered(index: number): number {
  return (index * GOLDEN_RATIO) % 1;
}
