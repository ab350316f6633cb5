/** The assist that holds the trigger. It fires in bursts, since quills regrow only in the rests. */
import { TICK_SECONDS } from '../../../engine/time.ts';
import { nearestTarget } from '../sim/enemy-search.ts';
import type { State } from '../sim/state.ts';
import { canShoot, volleyCost } from '../sim/stats.ts';

const BURST_VOLLEYS = 6;
/** However dear its volleys are, a burst waits for no more of the coat than this. */
const LONGEST_BURST_SHARE = 0.7;
const RANGE = 700;
/** So many stuck quills are worth letting go for. */
const QUILLS_TO_RECALL = 12;

/** The most that one attack can take from the coat. */
function attackCost({ rules, stats, ascent }: State): number {
  const { charging, rolling } = ascent?.hero ?? {};
  return volleyCost(rules, stats) * (charging?.cost ?? 1) + (rolling?.cost ?? 0);
}

/** It stops short of naked, unless a card is waiting for just that. */
function hasQuills(state: State): boolean {
  const { player, stats, powers, ascent } = state;
  const isInBurst = player.regenDelayTicks > 0 || stats.regen === 0;
  const wantsNaked = ascent?.isBareArmed && powers.lastStand + powers.shedSkin > 0;
  if (isInBurst && wantsNaked) return canShoot(state);

  const cost = attackCost(state);
  const needed = Math.min(
    cost * (isInBurst ? 1 : BURST_VOLLEYS),
    stats.maxQuills * LONGEST_BURST_SHARE,
  );
  return canShoot({ ...state, player: { ...player, quills: player.quills - needed } });
}

/** A roll moves the player, so it is made only at what it can reach. */
function rangeOf({ ascent }: State): number {
  const rolling = ascent?.hero.rolling;
  return rolling ? rolling.speed * rolling.ticks * TICK_SECONDS : RANGE;
}

/** For the tick in which a drawn shot is loosed, or stuck quills are called home. */
function letsGo({ ascent }: State): boolean {
  if (!ascent) return false;
  if (ascent.stance.draw > 0) return ascent.stance.draw === 1;
  return ascent.isFiring && ascent.stuck.length >= QUILLS_TO_RECALL;
}

export function firesItself(state: State): boolean {
  const hasTarget = nearestTarget(state.enemies, state.player, rangeOf(state)) !== undefined;
  return hasTarget && hasQuills(state) && !letsGo(state);
}
