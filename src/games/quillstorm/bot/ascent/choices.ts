/** How the bot answers Ascent's offers and forks. */
import { at, cheapest } from '../../../../engine/lists.ts';
import type { Reward } from '../../rules/ascent.ts';
import type { Upgrade } from '../../rules/upgrades.ts';
import { canBanish, canReroll } from '../../sim/ascent/draft.ts';
import { pairingOf } from '../../sim/ascent/slots.ts';
import type { AscentState, Fork } from '../../sim/ascent/state.ts';
import { BANISH, PICK, REROLL, SKIP } from '../../sim/buttons.ts';
import type { Offer } from '../../sim/state.ts';
import { previewOf, stacksOf } from '../../sim/stats.ts';
import { strengthOf } from './strength.ts';

/** Worths are the share by which a card strengthens the build. */
const PAIR_WORTH = 0.07;
const KIN_WORTH = 0.015;
/** A new card uses up a slot. */
const SLOT_COST = 0.04;
/** Below this it would rather see other cards. */
const POOR_WORTH = 0.07;
/** A whole bar of health, at death's door. */
const HEALTH_WORTH = 1.6;

/** A step toward an evolution counts while a boss's chest is still to come. */
function promiseOf(state: AscentState, card: Upgrade): number {
  const { rules, build, wave } = state;
  const hasKin = rules.upgrades.some(
    ({ id, family }) => build[id] && family && family === card.family,
  );
  const pairing = pairingOf(rules, card);
  const isInTime = wave.number <= rules.waves.lastWave - rules.waves.bossEvery;
  const isBegun = pairing && stacksOf(state, pairing.partner) > 0;
  return (hasKin ? KIN_WORTH : 0) + (isBegun && isInTime ? PAIR_WORTH : 0);
}

export function worthOf(state: AscentState, card: Upgrade): number {
  const gain = strengthOf(state, previewOf(state, card)) / strengthOf(state, state) - 1;
  if (card.evolvesFrom) return 1 + gain;
  return gain + promiseOf(state, card) - (stacksOf(state, card) === 0 ? SLOT_COST : 0);
}

/** Healing is worth the more, the less health is left. */
function worthOfHealing({ player, stats }: AscentState, amount: number): number {
  const missing = 1 - player.health / stats.maxHealth;
  return Math.min(missing, amount / stats.maxHealth) * missing * missing * HEALTH_WORTH;
}

/** The buttons to press. */
export function answerDraft(
  state: AscentState,
  offer: Offer,
  worth: typeof worthOf = worthOf,
): number {
  const worths = offer.cards.map((card) => worth(state, card));
  const best = Math.max(...worths);
  const worst = worths.indexOf(Math.min(...worths));

  if (worthOfHealing(state, state.ascent.rules.draft.skipHeal) > best) return SKIP;
  if (best < POOR_WORTH && canReroll(state, offer)) return REROLL;
  const poorest = at(offer.cards, worst);
  if (best < POOR_WORTH && !state.build[poorest.id] && canBanish(state, offer, poorest)) {
    return BANISH | at(PICK, worst);
  }
  return at(PICK, worths.indexOf(best));
}

function worthOfReward(state: AscentState, reward: Reward): number {
  const { heal = 0, chests = 0, rerolls = 0 } = reward;
  return worthOfHealing(state, heal) + chests * 0.12 + rerolls * 0.02;
}

/** The buttons to press. At the summit it stops. */
export function answerFork(state: AscentState, fork: Fork): number {
  if (fork.kind === 'summit') return at(PICK, 0);
  const best = cheapest(fork.paths, ({ reward }) => -worthOfReward(state, reward));
  return at(PICK, best ? fork.paths.indexOf(best) : 0);
}
