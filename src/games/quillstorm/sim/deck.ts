/** Which cards an offer shows. */
import { at, keysOf } from '../../../engine/lists.ts';
import { dealt } from '../../../engine/luck.ts';
import { pick, pickWeighted, shuffled } from '../../../engine/random.ts';
import type { LootRules, RarityWeights } from '../rules/loot.ts';
import type { Upgrade } from '../rules/upgrades.ts';
import type { OfferSource, State } from './state.ts';
import { isAtCap, isAtFloor, previewOf, stacksOf } from './stats.ts';

export function isWorthOffering(state: State, upgrade: Upgrade): boolean {
  if (stacksOf(state, upgrade) >= (upgrade.maxStacks ?? Infinity)) return false;
  if (upgrade.powers) return true;
  const affected = keysOf(upgrade.effects);
  if (affected.some((stat) => !isAtCap(state, stat) && !isAtFloor(state, stat))) return true;

  const after = previewOf(state, upgrade).stats;
  return affected.some((stat) => after[stat] !== state.stats[stat]);
}

export function weightsFor(loot: LootRules, source: OfferSource): RarityWeights {
  return source === 'chest' || source === 'boss' ? loot.chestRarityWeights : loot.rarityWeights;
}

/** Its place in the deal: a wave's goes by the wave, and any other by how many came before. */
export function offerNumber({ wave, tally }: State, source: OfferSource): number {
  return source === 'wave' ? wave.number : tally.offers[source];
}

/**
 * Each card's rarity is drawn by its weight. A deal also gives the offer an order of all the cards,
 * and the first of that rarity that may be offered is shown. So two players see the same offer, but
 * for the cards that the build of one rules out. A short deck gives fewer cards, or none.
 */
export function drawCards(state: State, source: OfferSource): Upgrade[] {
  const { loot, upgrades } = state.rules;
  const weights = weightsFor(loot, source);
  const number = offerNumber(state, source);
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
  let deck = order.filter((card) => weights[card.rarity] > 0 && isWorthOffering(state, card));
  const cards: Upgrade[] = [];
  while (cards.length < loot.cardsPerOffer && deck.length > 0) {
    const card = drawFrom(deck);
    cards.push(card);
    deck = deck.filter((other) => other !== card);
  }

  if (source === 'chest' && number <= loot.guaranteedChests) {
    const isPrize = (card: Upgrade): boolean => loot.guaranteedRarities.includes(card.rarity);
    if (!cards.some(isPrize) && deck.some(isPrize)) {
      cards.splice(-1, 1, drawFrom(deck.filter(isPrize)));
    }
  }
  return cards;
}
