import { overlaps } from '../../../engine/collision.ts';
import { clamp } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { BEHAVIOURS } from './enemies/behaviours.ts';
import { enemyGrid, isSolid } from './enemy-search.ts';
import { keepInside } from './physics.ts';
import { hurtPlayer } from './player-health.ts';
import { isBoss } from './scaling.ts';
import type { Enemy, State } from './state.ts';

/** Within this distance of the player all kinds make room. Farther off the quick overtake. */
const CROWD_RANGE = 140;

export function moveEnemies(state: State): void {
  for (const enemy of state.enemies) {
    enemy.previousX = enemy.x;
    enemy.previousY = enemy.y;
    enemy.actionTicks++;
    if (enemy.specialTicks > 0) enemy.specialTicks--;
    if (enemy.invulnerableTicks > 0) enemy.invulnerableTicks--;
    BEHAVIOURS[enemy.kind].step(state, enemy);
  }

  enemyGrid.fill(state.enemies);
}

/** It comes after the quills, since it moves enemies a little from where the grid has them. */
export function spreadCrowds(state: State): void {
  if (state.enemies.length < 2) return;
  for (const enemy of state.enemies) keepApart(state, enemy);
}

function givesWay(enemy: Enemy): boolean {
  return enemy.action === 'move' && enemy.health > 0 && !isBoss(enemy.kind);
}

function keepApart({ rules, player }: State, enemy: Enemy): void {
  if (!givesWay(enemy)) return;
  const inCrowd = Math.abs(enemy.x - player.x) < CROWD_RANGE;

  let pushX = 0;
  let pushY = 0;
  for (const other of enemyGrid.near(enemy.x, enemy.y, enemy.width / 2)) {
    if (other === enemy || !givesWay(other)) continue;
    if ((!inCrowd && other.kind !== enemy.kind) || arePassing(enemy, other)) continue;
    const depth = overlapDepth(enemy, other);
    if (depth <= 0) continue;
    pushX += depth * Math.sign(enemy.x - other.x || enemy.id - other.id);
    pushY += depth * Math.sign(enemy.y - other.y || enemy.id - other.id);
  }

  if (pushX === 0 && pushY === 0) return;
  const stride = rules.enemyCommon.separationSpeed * TICK_SECONDS;
  enemy.x += clamp(pushX, -1, 1) * stride;
  if (rules.enemies[enemy.kind].flies) enemy.y += clamp(pushY, -1, 1) * stride;
  keepInside(rules.world, enemy);
}

/** Swoopers that patrol in opposite directions would otherwise block each other, nose to nose. */
function arePassing(a: Enemy, b: Enemy): boolean {
  return a.kind === 'swooper' && b.kind === 'swooper' && a.side !== b.side;
}

/** Grows smoothly from 0 at the first touch to 1 on the same spot, so that crowds do not shiver. */
function overlapDepth(a: Enemy, b: Enemy): number {
  const apartX = (2 * Math.abs(a.x - b.x)) / (a.width + b.width);
  const apartY = (2 * Math.abs(a.y - b.y)) / (a.height + b.height);
  return 1 - Math.max(apartX, apartY);
}

export function touchPlayer(state: State): void {
  for (const enemy of state.enemies) {
    if (!overlaps(enemy, state.player) || !isSolid(enemy)) continue;

    const { kind, action, damageScale } = enemy;
    if (action === 'roll') {
      const { rollDamage, rollKnockback } = state.rules.enemies.shellback;
      const harm = { by: kind, attack: action };
      hurtPlayer(state, rollDamage * damageScale, harm, enemy.facing * rollKnockback);
    } else {
      const attack = action === 'charge' || action === 'dive' ? action : 'contact';
      hurtPlayer(state, state.rules.enemies[kind].damage * damageScale, { by: kind, attack });
    }
  }
}
