import { overlaps, rememberPlace } from '../../../engine/collision.ts';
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
    rememberPlace(enemy);
    enemy.actionTicks++;
    if (enemy.specialTicks > 0) enemy.specialTicks--;
    if (enemy.invulnerableTicks > 0) enemy.invulnerableTicks--;
    BEHAVIOURS[enemy.kind].step(state, enemy);
  }

  enemyGrid.fill(state.enemies);
  if (state.enemies.length > 1) {
    for (const enemy of state.enemies) keepApart(state, enemy);
    enemyGrid.fill(state.enemies);
  }
}

function givesWay(enemy: Enemy): boolean {
  return enemy.action === 'move' && !isBoss(enemy.kind);
}

function keepApart({ rules, player }: State, enemy: Enemy): void {
  if (!givesWay(enemy)) return;
  const inCrowd = Math.abs(enemy.x - player.x) < CROWD_RANGE;

  let push = 0;
  enemyGrid.forEachNear(enemy.x, enemy.y, enemy.width / 2, (other) => {
    if (other === enemy || !overlaps(enemy, other) || !givesWay(other)) return;
    if (!inCrowd && other.kind !== enemy.kind) return;
    const depth = 1 - (2 * Math.abs(enemy.x - other.x)) / (enemy.width + other.width);
    push += depth * Math.sign(enemy.x - other.x || enemy.id - other.id);
  });

  enemy.x += clamp(push, -1, 1) * rules.enemyCommon.separationSpeed * TICK_SECONDS;
  keepInside(rules.world, enemy);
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
