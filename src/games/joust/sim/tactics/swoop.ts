import type { Enemy, Player, State } from '../state.ts';
import { offsetAcross } from '../wrap.ts';
import { headFor, isScreened } from './bearings.ts';

/** Climbs over its prey, dives on it, and is then spent for a while. */
export function swoop(state: State, enemy: Enemy, prey: Player): void {
  const { world, tactics } = state.rules;
  const isNear = Math.abs(offsetAcross(world, enemy.x, prey.x)) < tactics.swoopRange;
  headFor(state, enemy, prey);
  if (isNear && enemy.y < prey.y && !isScreened(state, enemy, prey)) {
    enemy.wantedY = prey.y + tactics.spentDepth;
    enemy.spentDecisions = tactics.spentDecisions;
  } else {
    enemy.wantedY = prey.y - tactics.lordAdvantage;
  }
}
