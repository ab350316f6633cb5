/** Which cards an offer shows in Ascent, and the ways to turn it down. */
import { type Input, isHeld } from '../../../../engine/input.ts';
import { at, keysOf } from '../../../../engine/lists.ts';
import { dealt } from '../../../../engine/luck.ts';
import { fraction, pickWeighted, type Random, shuffled } from '../../../../engine/random.ts';
import type { Upgrade } from '../../rules/upgrades.ts';
import { BANISH, pickedPlace, REROLL, SKIP } from '../buttons.ts';
import { isWorthOffering, offerNumber, weightsFor } from '../deck.ts';
import { emit } from '../events.ts';
import { healPlayer } from '../player-health.ts';
import type { Offer, OfferSource } from '../state.ts';
import { isAtFullLevel, pairingOf, readyEvolutions, slotCount, slottedCards } from './slots.ts';
import type { AscentState } from './state.ts';

/** Such a card is worth its levels even when its stat is at the cap. */
function leadsToEvolution({ rules, build }: AscentState, card: Upgrade): boolean {
  const partner = pairingOf(rules, card)?.partner;
  return partner !== undefined && partner.id in build && !isAtFullLevel(build, card);
}

/** Those of `cards` that an offer may show, in their order. */
function deckOf(state: AscentState, cards: readonly Upgrade[]): Upgrade[] {
  const { ascent, rules, build } = state;
  const hasRoom = slottedCards(rules, build).length < slotCount(ascent);
  const isIgnored = ({ effects, powers }: Upgrade): boolean =>
    !powers && keysOf(effects).every((stat) => ascent.hero.ignores?.includes(stat));
  return cards.filter(
    (card) =>
      (hasRoom || build[card.id]) &&
      !card.evolvesFrom &&
      !ascent.banishedIds.includes(card.id) &&
      !isIgnored(card) &&
      (isWorthOffering(state, card) || leadsToEvolution(state, card)),
  );
}

/** The first card that suits the build in the way that `roll` asks for, if it asks for any. */
function leaningCard(
  state: AscentState,
  deck: readonly Upgrade[],
  roll: number,
): Upgrade | undefined {
  const { rules, build } = state;
  const { ownedChance, pairChance, familyChance } = state.ascent.rules.draft;
  const owned = rules.upgrades.filter(({ id }) => build[id]);
  if (roll < ownedChance) return deck.find((card) => owned.includes(card));

  if (roll < ownedChance + pairChance) {
    // A stat card alone begins nothing: it may have been taken for its stat.
    const halves = owned.flatMap((card) => {
      const pairing = card.family && pairingOf(rules, card);
      return pairing ? [card, pairing.partner] : [];
    });
    return deck.find((card) => halves.includes(card));
  }
  if (roll >= ownedChance + pairChance + familyChance) return undefined;
  // Before there is a family, any will do.
  const families = owned.flatMap(({ family }) => family ?? []);
  return deck.find(({ family }) => family && (families.length === 0 || families.includes(family)));
}

function cardByRarity(
  state: AscentState,
  source: OfferSource,
  deck: readonly Upgrade[],
  random: Random,
): Upgrade {
  const weights = weightsFor(state.rules.loot, source);
  const boosts = state.ascent.rules.draft.prosperityBoosts;
  const stocked = keysOf(weights).filter((rarity) => deck.some((card) => card.rarity === rarity));
  const rarity = pickWeighted(
    random,
    stocked,
    (each) => weights[each] * (1 + state.stats.prosperity * boosts[each]),
  );
  return at(
    deck.filter((card) => card.rarity === rarity),
    0,
  );
}

/** Up to `count` cards that are not among `shown`. Each takes two rolls of the deal, whatever it is. */
function draw(
  state: AscentState,
  source: OfferSource,
  count: number,
  shown: readonly Upgrade[],
): Upgrade[] {
  const random = dealt(state, `${source} offer`, offerNumber(state, source), state.ascent.redraws);
  const weights = weightsFor(state.rules.loot, source);
  let deck = deckOf(state, shuffled(random, state.rules.upgrades)).filter(
    (card) => weights[card.rarity] > 0 && !shown.includes(card),
  );

  const cards: Upgrade[] = [];
  while (cards.length < count && deck.length > 0) {
    const byRarity = cardByRarity(state, source, deck, random);
    const card = leaningCard(state, deck, fraction(random)) ?? byRarity;
    cards.push(card);
    deck = deck.filter((other) => other !== card);
  }
  return cards;
}

export function draftCards(state: AscentState, source: OfferSource): Upgrade[] {
  const { rules, build, ascent } = state;
  const { cardsPerOffer } = rules.loot;
  ascent.redraws = 0;
  const evolutions = source === 'boss' ? readyEvolutions(rules, build).slice(0, cardsPerOffer) : [];
  return [...evolutions, ...draw(state, source, cardsPerOffer - evolutions.length, [])];
}

/** A reroll is never spent on showing the same cards again. */
export function canReroll(state: AscentState, { cards }: Offer): boolean {
  const hasOthers = deckOf(state, state.rules.upgrades).some((card) => !cards.includes(card));
  return state.ascent.rerolls > 0 && hasOthers && cards.some(({ evolvesFrom }) => !evolvesFrom);
}

/** The last card of an offer stays, so that there is always one to answer. */
export function canBanish({ ascent }: AscentState, { cards }: Offer, card: Upgrade): boolean {
  return ascent.banishes > 0 && !card.evolvesFrom && cards.length > 1;
}

/** Evolutions stay, and so do as many of the others as the deck cannot replace. */
function reroll(state: AscentState, { source, cards }: Offer): void {
  state.ascent.rerolls--;
  state.ascent.redraws++;
  const evolutions = cards.filter(({ evolvesFrom }) => evolvesFrom);
  const fresh = draw(state, source, cards.length - evolutions.length, cards);
  const left = cards.slice(evolutions.length + fresh.length);
  state.offer = { source, cards: [...evolutions, ...fresh, ...left] };
  emit(state, 'rerolled', state.player);
}

function banish(state: AscentState, { source, cards }: Offer, banished: Upgrade): void {
  const { ascent } = state;
  ascent.banishes--;
  ascent.redraws++;
  ascent.banishedIds.push(banished.id);
  const fresh = draw(state, source, 1, cards);
  state.offer = { source, cards: cards.flatMap((card) => (card === banished ? fresh : card)) };
  emit(state, 'banished', state.player);
}

function skip(state: AscentState): void {
  state.offer = null;
  healPlayer(state, state.ascent.rules.draft.skipHeal);
  emit(state, 'skipped', state.player);
}

/** Returns whether the input asked for one of these, even in vain: it then picks no card. */
export function turnDown(state: AscentState, offer: Offer, input: Input): boolean {
  const card = offer.cards[pickedPlace(input)];
  if (isHeld(input, BANISH)) {
    if (card && canBanish(state, offer, card)) banish(state, offer, card);
  } else if (isHeld(input, REROLL)) {
    if (canReroll(state, offer)) reroll(state, offer);
  } else if (isHeld(input, SKIP)) {
    skip(state);
  } else {
    return false;
  }
  return true;
}
