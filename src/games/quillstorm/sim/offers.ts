import { type Input, isHeld } from '../../../engine/input.ts';
import type { Upgrade } from '../rules/upgrades.ts';
import { PICK } from './buttons.ts';
import { musterCompanions } from './companions.ts';
import { drawCards } from './deck.ts';
import { emit } from './events.ts';
import { isSwarm } from './scaling.ts';
import type { OfferSource, State } from './state.ts';
import { statsWith, withUpgrade } from './stats.ts';

/** Shows the next queued offer, unless drops that may bring more are still being gathered. */
export function openNextOffer(state: State): void {
  if (state.offer || state.death || state.wave.stage === 'clearing') return;
  if (state.queuedOffers.length === 0 || isRestingFromOffers(state)) return;

  const source = state.queuedOffers.shift() as OfferSource;
  if (isSwarm(state.rules, state.wave.number)) state.swarmOfferAt = state.clock;
  state.tally.offers[source]++;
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
