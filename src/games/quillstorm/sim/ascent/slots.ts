/** How cards fill the slots, and become evolutions. */
import type { Rules } from '../../rules/index.ts';
import type { Upgrade } from '../../rules/upgrades.ts';
import type { Build } from '../state.ts';
import type { Ascent } from './state.ts';

export function slotCount({ rules, perils }: Ascent): number {
  return rules.draft.slots - perils.lostSlots;
}

export function cardOf({ upgrades }: Rules, id: string): Upgrade {
  const card = upgrades.find((each) => each.id === id);
  if (!card) throw new RangeError(`These rules have no card ${id}`);
  return card;
}

/** In the order in which they were first picked, without those that an evolution has taken in. */
export function slottedCards(rules: Rules, build: Build): Upgrade[] {
  const owned = Object.keys(build).map((id) => cardOf(rules, id));
  return owned.filter(({ id }) => !owned.some(({ evolvesFrom }) => evolvesFrom?.includes(id)));
}

export function isAtFullLevel(build: Build, card: Upgrade): boolean {
  return (build[card.id] ?? 0) >= (card.maxStacks ?? Infinity);
}

/** The evolution that a card is half of, and the other half. */
export function pairingOf(
  rules: Rules,
  card: Upgrade,
): { evolution: Upgrade; partner: Upgrade } | undefined {
  const evolution = rules.upgrades.find(({ evolvesFrom }) => evolvesFrom?.includes(card.id));
  const partnerId = evolution?.evolvesFrom?.find((id) => id !== card.id);
  return evolution && partnerId ? { evolution, partner: cardOf(rules, partnerId) } : undefined;
}

/** Those that the next boss's chest will hold. */
export function readyEvolutions(rules: Rules, build: Build): Upgrade[] {
  return rules.upgrades.filter(
    ({ id, evolvesFrom }) =>
      !build[id] && evolvesFrom?.every((half) => isAtFullLevel(build, cardOf(rules, half))),
  );
}
