/** Which cards an offer shows. */
import { at, keysOf } from '../../../engine/lists.ts';
import { dealt } from '../../../engine/luck.ts';
import { fraction, pick, pickWeighted, type Random } from '../../../engine/random.ts';
import type { Upgrade } from '../rules/upgrades.ts';
import type { OfferSource, State } from './state.ts';
import { isAtCap, isAtFloor, stacksOf, statsWith, withUpgrade } from './stats.ts';

function isWorthOffering(state: State, upgrade: Upgrade): boolean {
  if (stacksOf(state, upgrade) >= (upgrade.maxStacks ?? Infinity)) return false;
  const affected = keysOf(upgrade.effects);
  if (affected.some((stat) => !isAtCap(state, stat) && !isAtFloor(state, stat))) return true;

  const after = statsWith(state.rules, withUpgrade(state.build, upgrade));
  return affected.some((stat) => after[stat] !== state.stats[stat]);
}

function shuffled(random: Random, cards: readonly Upgrade[]): Upgrade[] {
  return cards
    .map((card) => ({ card, place: fraction(random) }))
    .sort((a, b) => a.place - b.place)
    .map(({ card }) => card);
}

/**
 * Each card's rarity is drawn by its weight. A deal also gives the offer an order of all the cards,
 * and the first of that rarity that may be offered is shown. So two players see the same offer, but
 * for the cards that the build of one rules out.
 */
export function drawCards(state: State, source: OfferSource): Upgrade[] {
  const { loot, upgrades } = state.rules;
  const weights = source === 'chest' ? loot.chestRarityWeights : loot.rarityWeights;
  const number = source === 'wave' ? state.wave.number : state.tally.offers[source];
  const random = dealt(state, `${source} offer`, number);
  const isDealt = state.deal !== null;

  function drawFrom(deck: readonly Upgrade[]): Upgrade {
    // Leaving out an exhausted rarity gives the same odds as rolling again.
    const stocked = keysOf(weights).filter((rarity) => deck.some((card) => card.rarity === rarity));
    const rarity = pickWeighted(random, stocked, (candidate) => weights[candidate]);
    const ofRarity = deck.filter((card) => card.rarity === rarity);
    return isDealt ? at(ofRarity, 0) : pick(random, ofRarity);
  }

  const order = isDealt ? shuffled(random, upgrades) : upgrades;
  let deck = order.filter((upgrade) => isWorthOffering(state, upgrade));
  const cards: Upgrade[] = [];
  while (cards.length < loot.cardsPerOffer) {
    const card = drawFrom(deck);
    cards.push(card);
    deck = deck.filter((other) => other !== card);
  }

  if (source === 'chest' && number <= loot.guaranteedChests) {
    const isPrize = (card: Upgrade): boolean => loot.guaranteedRarities.includes(card.rarity);
    if (!cards.some(isPrize)) cards.splice(-1, 1, drawFrom(deck.filter(isPrize)));
  }
  return cards;
}
