/** How anything on wings gets about. */
import { distance, type Point } from '../../../../engine/collision.ts';
import { clamp, signOf } from '../../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../../engine/time.ts';
import { fly } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import { facePlayer, speedOf, turnAround } from './enemy.ts';

/** The nearest place to (x, y) where a flier may hover. */
export function inSky({ rules }: State, enemy: Enemy, x: number, y: number): Point {
  return {
    x: clamp(x, enemy.width, rules.world.width - enemy.width),
    y: clamp(y, rules.enemyCommon.ceilingY, rules.world.floorY - enemy.height),
  };
}

/** Flies straight at a place without overshooting it, and returns how far off it was. */
export function flyToward(state: State, enemy: Enemy, place: Point, topSpeed: number): number {
  const away = distance(enemy, place);
  const share = away === 0 ? 0 : Math.min(topSpeed, away / TICK_SECONDS) / away;
  enemy.vx = (place.x - enemy.x) * share;
  enemy.vy = (place.y - enemy.y) * share;
  fly(state.rules.world, enemy);
  return away;
}

/** To and fro, `height` above the player and `range` to each side. */
export function patrol(state: State, enemy: Enemy, height: number, range: number): void {
  const { player, rules } = state;
  const end = inSky(state, enemy, player.x + enemy.side * range, player.y - height);
  flyToward(state, enemy, end, speedOf(enemy));
  if (Math.abs(end.x - enemy.x) < rules.enemyCommon.reachedWithin) turnAround(enemy);
}

/** To a place above the player, on the side where it is already. */
export function hoverBeside(state: State, enemy: Enemy, gap: number, height: number): void {
  const { player } = state;
  const offset = signOf(enemy.x - player.x) * gap;
  flyToward(
    state,
    enemy,
    inSky(state, enemy, player.x + offset, player.y - height),
    speedOf(enemy),
  );
  facePlayer(state, enemy);
}

/** Fixes a dive's line, through where the player is now, so that moving dodges it. */
export function aimDive({ player, rules }: State, enemy: Enemy): void {
  const away = Math.max(1, distance(enemy, player));
  const stretch = (away + rules.enemyCommon.diveOvershoot) / away;
  enemy.target = {
    x: enemy.x + (player.x - enemy.x) * stretch,
    y: enemy.y + (player.y - enemy.y) * stretch,
  };
  enemy.vx = 0;
  enemy.vy = 0;
}

/** One tick of a dive. Returns whether it is over: at its end, the floor or a wall. */
export function dive(state: State, enemy: Enemy, baseSpeed: number): boolean {
  const speed = baseSpeed * enemy.speedScale;
  const stride = speed * TICK_SECONDS;
  const from = { x: enemy.x, y: enemy.y };
  const away = flyToward(state, enemy, enemy.target, speed);
  const wasStopped = distance(from, enemy) < stride * 0.99;
  return away <= stride || wasStopped;
}
