import type { Point } from '../../../engine/collision.ts';
import { Grid } from '../../../engine/grid.ts';
import { length } from '../../../engine/maths.ts';
import type { Enemy, State } from './state.ts';

const CELL_SIZE = 120;

/** Shared by all runs, since each tick fills it before reading it. Edge cells take any overflow. */
export const enemyGrid: Grid<Enemy> = new Grid(12 * CELL_SIZE, 7 * CELL_SIZE, CELL_SIZE);

export function isUnderground(enemy: Enemy): boolean {
  return enemy.action === 'burrowed' || enemy.action === 'warning';
}

/** Alive and in the open, so that things collide with it. */
export function isSolid(enemy: Enemy): boolean {
  return enemy.health > 0 && !isUnderground(enemy);
}

export function isVulnerable(enemy: Enemy): boolean {
  return isSolid(enemy) && enemy.action !== 'roll' && enemy.invulnerableTicks === 0;
}

/** The nearest enemy in range that can be hurt. */
export function nearestTarget(
  state: State,
  from: Point,
  range: number,
  exceptIds: readonly number[] = [],
): Enemy | undefined {
  let nearest: Enemy | undefined;
  let shortest = range;
  for (const enemy of state.enemies) {
    const away = length(enemy.x - from.x, enemy.y - from.y);
    if (away <= shortest && isVulnerable(enemy) && !exceptIds.includes(enemy.id)) {
      nearest = enemy;
      shortest = away;
    }
  }
  return nearest;
}
