import { between } from '../../../../engine/random.ts';
import type { Enemy, Player, State } from '../state.ts';
import { headFor } from './bearings.ts';

/** Chases its prey at about the prey's own height. */
export function pursue(state: State, enemy: Enemy, prey: Player): void {
  const { knightDepth, knightError } = state.rules.tactics;
  enemy.wantedY = prey.y + knightDepth + between(state.random, -knightError, knightError);
  headFor(state, enemy, prey);
}
