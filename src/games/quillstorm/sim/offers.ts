import { type Input, isHeld } from '../../../engine/input.ts';
import { keysOf } from '../../../engine/lists.ts';
import { pick, pickWeighted } from '../../../engine/random.ts';
import type { RarityWeights } from '../rules/loot.ts';
import type { Upgrade } from '../rules/upgrades.ts';
import { PICK } from './buttons.ts';
import { musterCompanions } from './companions.ts';
import { emit } from './events.ts';
import { isSwarm } from './scaling.ts';
import type { OfferSource, State } from './state.ts';
import { isAtCap, isAtFloor, statsWith, withUpgrade } from './stats.ts';

export function stacksOf(state: State, upgrade: Upgrade): number {
  return state.build[upgrade.name] ?? 0;
}

/** Shows the next queued offer, unless drops that may bring more are still being gathered. */
export function openNextOffer(state: State): void {
  if (state.offer || state.death || state.wave.stage === 'clearing') return;
  if (state.queuedOffers.length === 0 || isRestingFromOffers(state)) return;

  const source = state.queuedOffers.shift() as OfferSource;
  if (isSwarm(state.rules, state.wave.number)) state.swarmOfferAt = state.clock;
  state.offer = { source, cards: drawCards(state, source) };
  emit(state, 'offered', state.player);
}

/** The clock stands still between the offers of one batch, so they all get through. */
function isRestingFromOffers({ rules, clock, swarmOfferAt }: State): boolean {
  return (
    swarmOfferAt !== null &&
    clock > swarmOfferAt &&
    clock < swarmOfferAt + rules.swarm.offerRestTicks
  );
}

export function pickCard(state: State, input: Input): void {
  const card = state.offer?.cards[PICK.findIndex((button) => isHeld(input, button))];
  if (!card) return;
  state.offer = null;
  grantUpgrade(state, card);
  emit(state, 'chose', state.player);
}

/** Takes effect at once: whatever a maximum gains, the player gains too. */
export function grantUpgrade(state: State, upgrade: Upgrade): void {
  const { player, stats: before } = state;
  state.build = withUpgrade(state.build, upgrade);
  state.tally.picks++;
  const after = statsWith(state.rules, state.build);
  state.stats = after;

  const healthGained = Math.max(0, after.maxHealth - before.maxHealth);
  player.health = Math.min(after.maxHealth, player.health + healthGained);
  player.quills += after.maxQuills - before.maxQuills;
  player.shields += after.shields - before.shields;
  musterCompanions(state);
}

function isWorthOffering(state: State, upgrade: Upgrade): boolean {
  if (stacksOf(state, upgrade) >= (upgrade.maxStacks ?? Infinity)) return false;
  const affected = keysOf(upgrade.effects);
  if (affected.some((stat) => !isAtCap(state, stat) && !isAtFloor(state, stat))) return true;

  const after = statsWith(state.rules, withUpgrade(state.build, upgrade));
  return affected.some((stat) => after[stat] !== state.stats[stat]);
}

function drawCards(state: State, source: OfferSource): Upgrade[] {
  const { loot, upgrades } = state.rules;
  const weights = source === 'chest' ? loot.chestRarityWeights : loot.rarityWeights;
  let deck = upgrades.filter((upgrade) => isWorthOffering(state, upgrade));

  const cards: Upgrade[] = [];
  while (cards.length < loot.cardsPerOffer) {
    const card = drawCard(state, deck, weights);
    cards.push(card);
    deck = deck.filter((other) => other !== card);
  }

  if (source === 'chest' && ++state.tally.chestOffers <= loot.guaranteedChests) {
    const isPrize = (card: Upgrade): boolean => loot.guaranteedRarities.includes(card.rarity);
    if (!cards.some(isPrize)) cards.splice(-1, 1, drawCard(state, deck.filter(isPrize), weights));
  }
  return cards;
}

function drawCard({ random }: State, deck: readonly Upgrade[], weights: RarityWeights): Upgrade {
  // Leaving out an exhausted rarity gives the same odds as rolling again.
  const stocked = keysOf(weights).filter((rarity) => deck.some((card) => card.rarity === rarity));
  const rarity = pickWeighted(random, stocked, (candidate) => weights[candidate]);
  return pick(
    random,
    deck.filter((card) => card.rarity === rarity),
  );
}
