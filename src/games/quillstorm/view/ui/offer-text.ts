import type { State } from '../../sim/state.ts';

export function headingOf({ offer, wave, level, queuedOffers }: State): string {
  if (offer?.source === 'chest') return 'Treasure!';
  if (offer?.source === 'wave') return `Wave ${wave.number} cleared`;
  return `Level ${level - queuedOffers.filter((source) => source === 'level').length}!`;
}

/** Each card reads out its own figures when it takes the focus. */
export function describeChoice(state: State): string {
  const cards = state.offer?.cards.map(({ name, rarity }) => `${name}, ${rarity}`) ?? [];
  return `${headingOf(state)} On offer: ${cards.join('; ')}.`;
}
