import { overlaps } from '../../../engine/collision.ts';
import { type Grid, isInReach } from '../../../engine/grid.ts';
import { clamp } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { rolls } from '../rules/roles.ts';
import { behaviourOf } from './enemies/behaviours.ts';
import { enemyGridOf, isSolid } from './enemy-search.ts';
import { keepInside } from './physics.ts';
import { hurtPlayer } from './player-health.ts';
import type { Enemy, State } from './state.ts';

export function moveEnemies(state: State): void {
  for (const enemy of state.enemies) {
    enemy.previousX = enemy.x;
    enemy.previousY = enemy.y;
    if (enemy.frozenTicks > 0 || enemy.health === 0) continue;
    enemy.actionTicks++;
    if (enemy.specialTicks > 0) enemy.specialTicks--;
    if (enemy.invulnerableTicks > 0) enemy.invulnerableTicks--;
    behaviourOf(enemy.kind).step(state, enemy);
  }

  enemyGridOf(state.rules.world).fill(state.enemies);
}

/** It comes after the quills, since it moves enemies a little from where the grid has them. */
export function spreadCrowds(state: State): void {
  if (state.enemies.length < 2) return;
  const grid = enemyGridOf(state.rules.world);
  grid.leaveOut((enemy) => !givesWay(enemy));
  for (const enemy of state.enemies) keepApart(state, enemy, grid);
}

function givesWay(enemy: Enemy): boolean {
  return enemy.action === 'move' && enemy.health > 0 && !enemy.isBoss;
}

function keepApart({ rules, player }: State, enemy: Enemy, grid: Grid<Enemy>): void {
  if (!givesWay(enemy)) return;
  const { x, y, width, kind, side, id } = enemy;
  const inCrowd = Math.abs(x - player.x) < rules.enemyCommon.crowdRange;
  const passesOwnKind = enemy.row.passesOwnKind === true;

  let pushX = 0;
  let pushY = 0;
  const count = grid.listAround(x, y, width / 2);
  for (let list = 0; list < count; list++) {
    const others = grid.lists[list] as readonly Enemy[];
    for (let index = 0; index < others.length; index++) {
      const other = others[index] as Enemy;
      const isPassed = other.kind === kind ? passesOwnKind && other.side !== side : !inCrowd;
      if (isPassed || !isInReach(other, x, y, width / 2)) continue;
      if (other === enemy || !givesWay(other)) continue;
      const depth = overlapDepth(enemy, other);
      if (depth <= 0) continue;
      pushX += (x - other.x || id - other.id) < 0 ? -depth : depth;
      pushY += (y - other.y || id - other.id) < 0 ? -depth : depth;
    }
  }

  if (pushX === 0 && pushY === 0) return;
  const stride = rules.enemyCommon.separationSpeed * TICK_SECONDS;
  enemy.x += clamp(pushX, -1, 1) * stride;
  if (enemy.row.flies) enemy.y += clamp(pushY, -1, 1) * stride;
  keepInside(rules.world, enemy);
}

/** Grows smoothly from 0 at the first touch to 1 on the same spot, so that crowds do not shiver. */
function overlapDepth(a: Enemy, b: Enemy): number {
  const apartX = (2 * Math.abs(a.x - b.x)) / (a.width + b.width);
  const apartY = (2 * Math.abs(a.y - b.y)) / (a.height + b.height);
  return 1 - Math.max(apartX, apartY);
}

export function touchPlayer(state: State): void {
  for (const enemy of state.enemies) {
    if (!overlaps(enemy, state.player) || !isSolid(enemy) || enemy.frozenTicks > 0) continue;
    // A leap hurts only where it was marked to land.
    if (enemy.action === 'leap') continue;

    const { kind, row, action, damageScale } = enemy;
    if (action === 'roll' && rolls(row)) {
      const harm = { by: kind, attack: action };
      hurtPlayer(state, row.rollDamage * damageScale, harm, enemy.facing * row.rollKnockback);
    } else {
      const attack = action === 'charge' || action === 'dive' ? action : 'contact';
      hurtPlayer(state, row.damage * damageScale, { by: kind, attack });
    }
  }
}
