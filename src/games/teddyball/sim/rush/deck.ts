/** Which perks a build may be shown. */
import type { Pair, Perk } from '../../rules/perks.ts';
import type { Offer, Rush, RushState } from './state.ts';

type Hand = Pick<Rush, 'rules' | 'build'>;

export function levelOf({ build }: Hand, { id }: Perk): number {
  return build[id] ?? 0;
}

export function canBeOffered(hand: Hand, perk: Perk): boolean {
  const level = levelOf(hand, perk);
  if (level > 0) return level < perk.values.length;
  return Object.keys(hand.build).length < hand.rules.draft.slots;
}

/** The pair that taking it would complete. */
export function pairFor(hand: Hand, perk: Perk): Pair | null {
  if (levelOf(hand, perk) > 0) return null;
  const completes = ({ of }: Pair): boolean =>
    of.includes(perk.id) && of.some((id) => id in hand.build);
  return hand.rules.pairs.find(completes) ?? null;
}

/** It is owned, or completes a pair. */
export function isKin(hand: Hand, perk: Perk): boolean {
  return levelOf(hand, perk) > 0 || pairFor(hand, perk) !== null;
}

/** A reroll has to have something else to show. */
export function canReroll({ rush }: RushState, { cards }: Offer): boolean {
  return rush.rules.perks.filter((perk) => canBeOffered(rush, perk)).length > cards.length;
}
