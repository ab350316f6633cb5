import type { Point } from '../../../engine/collision.ts';
import { Grid } from '../../../engine/grid.ts';
import type { WorldRules } from '../rules/world.ts';
import type { Enemy } from './state.ts';

const grids = new WeakMap<WorldRules, Grid<Enemy>>();

/** Shared by all runs in one world, since each tick fills it before reading it. */
export function enemyGridOf(world: WorldRules): Grid<Enemy> {
  let grid = grids.get(world);
  if (!grid) {
    grid = new Grid(world.width, world.floorY, world.cellSize);
    grids.set(world, grid);
  }
  return grid;
}

export function isUnderground(enemy: Enemy): boolean {
  return enemy.action === 'burrowed' || enemy.action === 'warning';
}

export function isInCanopy({ action }: Pick<Enemy, 'action'>): boolean {
  return action === 'lurk' || action === 'drop';
}

/** Alive and in the open, so that things collide with it. */
export function isSolid(enemy: Enemy): boolean {
  return enemy.health > 0 && !isUnderground(enemy) && !isInCanopy(enemy);
}

export function isVulnerable(enemy: Enemy): boolean {
  const isCovered = enemy.action === 'roll' || enemy.action === 'mirror';
  return isSolid(enemy) && !isCovered && enemy.invulnerableTicks === 0;
}

/** The nearest of `targets` that is in range and can still be hurt. */
export function nearestTarget(
  targets: readonly Enemy[],
  from: Point,
  range: number,
  exceptIds?: readonly number[],
): Enemy | undefined {
  const { x, y } = from;
  let nearest: Enemy | undefined;
  let leastSquare = range * range;
  for (let index = 0; index < targets.length; index++) {
    const enemy = targets[index] as Enemy;
    const across = (enemy.x - x) * (enemy.x - x);
    const square = across + (enemy.y - y) * (enemy.y - y);
    if (square > leastSquare || !isVulnerable(enemy)) continue;
    // Even an empty list is slow to search.
    if (!exceptIds?.length || !exceptIds.includes(enemy.id)) {
      nearest = enemy;
      leastSquare = square;
    }
  }
  return nearest;
}
