import { distanceToBox, type Point } from '../../../../../engine/collision.ts';
import type { PowerId } from '../../../rules/powers.ts';
import { damageEnemy } from '../../enemy-damage.ts';
import { isVulnerable } from '../../enemy-search.ts';
import type { Enemy } from '../../state.ts';
import { afflict } from '../ailments.ts';
import { ofDamage } from '../missiles.ts';
import type { AscentState } from '../state.ts';

/** A list of its own, so that what a death adds to the arena is not among them. */
export function foesWithin({ enemies }: AscentState, centre: Point, radius: number): Enemy[] {
  const { x, y } = centre;
  return enemies.filter((enemy) => isWithin(enemy, x, y, radius) && isVulnerable(enemy));
}

/** Most foes are far off to one side, and need no square root. */
export function isWithin(enemy: Enemy, x: number, y: number, radius: number): boolean {
  return Math.abs(enemy.x - x) <= radius + enemy.width && distanceToBox({ x, y }, enemy) <= radius;
}

/** A hit for the power's own figure. Like a quill's, it poisons and chills. */
export function hitWith(state: AscentState, power: PowerId, enemy: Enemy): void {
  if (!isVulnerable(enemy)) return;
  const damage = ofDamage(state, state.powers[power]);
  afflict(state, enemy, damage);
  damageEnemy(state, enemy, damage, false, power);
}

export function isDue({ clock }: AscentState, everyTicks: number): boolean {
  return clock % everyTicks === 0;
}
