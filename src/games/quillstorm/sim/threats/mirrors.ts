import type { Point } from '../../../../engine/collision.ts';
import { hasMirror } from '../../rules/roles.ts';
import { fireAtPlayer } from '../enemy-shots.ts';
import { emit } from '../events.ts';
import type { Enemy, State } from '../state.ts';

/** Returns whether the enemy sent the player's quill back. */
export function reflects(state: State, enemy: Enemy, place: Point): boolean {
  const { row } = enemy;
  if (enemy.action !== 'mirror' || !hasMirror(row) || enemy.reloadTicks > 0) return false;
  enemy.reloadTicks = row.returnTicks;
  fireAtPlayer(state, enemy, row.returnSpeed);
  emit(state, 'reflected', place);
  return true;
}
