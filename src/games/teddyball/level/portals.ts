import type { Settings } from './level.ts';

/** Where a portal leads: to its partner, or in a cycle to the next number. */
export function exitOf<Portal extends { readonly pair: number }>(
  entry: Portal,
  portals: readonly Portal[],
  linking: Settings['portals'],
): Portal | undefined {
  const others = portals.filter((portal) => portal !== entry);
  if (linking === 'pairs') return others.find(({ pair }) => pair === entry.pair);
  others.sort((a, b) => a.pair - b.pair);
  return others.find(({ pair }) => pair > entry.pair) ?? others[0];
}
