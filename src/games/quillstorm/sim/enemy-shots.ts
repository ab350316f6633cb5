import { distanceToBox } from '../../../engine/collision.ts';
import { removeWhere } from '../../../engine/lists.ts';
import { atan2, cos, sin, TAU } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { hurtPlayer } from './player-health.ts';
import type { Enemy, State } from './state.ts';

/** Fires a spread of `count` shots. One flies at the player, so standing still is never safe. */
export function fireAtPlayer(
  state: State,
  enemy: Enemy,
  speed: number,
  count = 1,
  spreadAngle = 0,
): void {
  const { x, y, kind } = enemy;
  const aim = atan2(state.player.y - y, state.player.x - x);
  for (let index = 0; index < count; index++) {
    const angle = aim + (index - Math.floor(count / 2)) * spreadAngle * enemy.side;
    state.shots.push({
      x,
      y,
      previousX: x,
      previousY: y,
      vx: cos(angle) * speed,
      vy: sin(angle) * speed,
      shooter: kind,
      damage: state.rules.enemyCommon.shotDamage * enemy.damageScale,
      spent: false,
    });
  }
  state.events.push({ type: 'enemyFired', x, y, kind });
}

/** Evenly all round, with one at the player. */
export function fireRing(state: State, enemy: Enemy, speed: number, count: number): void {
  fireAtPlayer(state, enemy, speed, count, TAU / count);
}

export function flyShots(state: State): void {
  const { player } = state;
  const { world, enemyCommon } = state.rules;
  for (const shot of state.shots) {
    shot.previousX = shot.x;
    shot.previousY = shot.y;
    shot.x += shot.vx * TICK_SECONDS;
    shot.y += shot.vy * TICK_SECONDS;

    const isNear = Math.abs(shot.x - player.x) <= player.width + enemyCommon.shotRadius;
    if (isNear && distanceToBox(shot, player) <= enemyCommon.shotRadius) {
      hurtPlayer(state, shot.damage, { by: shot.shooter, attack: 'shot' });
      shot.spent = true;
    } else if (shot.x < 0 || shot.x > world.width || shot.y < 0 || shot.y > world.floorY) {
      shot.spent = true;
    }
  }
  removeWhere(state.shots, (shot) => shot.spent);
}
