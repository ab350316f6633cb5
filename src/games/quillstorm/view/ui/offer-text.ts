import type { State } from '../../sim/state.ts';

export function headingOf({ offer, wave, level, queuedOffers }: State): string {
  if (offer?.source === 'chest') return 'Treasure!';
  if (offer?.source === 'boss') return 'The boss’s chest!';
  if (offer?.source === 'wave') return `Wave ${wave.number} cleared`;
  return `Level ${level - queuedOffers.filter((source) => source === 'level').length}!`;
}

export function promptOf({ offer, queuedOffers, rules }: State): string {
  const count = offer?.cards.length ?? 0;
  const short = count === 1 ? 'Only this card is left' : `Only these ${count} cards are left`;
  const prompt = count < rules.loot.cardsPerOffer ? short : 'Choose an upgrade';
  return queuedOffers.length > 0 ? `${prompt} (${queuedOffers.length} more to come)` : prompt;
}

/** Each card reads out its own figures when it takes the focus. */
export function describeChoice(state: State): string {
  const cards = state.offer?.cards.map(({ name, rarity }) => `${name}, ${rarity}`) ?? [];
  return `${headingOf(state)} On offer: ${cards.join('; ')}.`;
}
