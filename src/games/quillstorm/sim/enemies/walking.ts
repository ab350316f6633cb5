/** How anything on legs gets about. */
import { at } from '../../../../engine/lists.ts';
import { clamp, signOf } from '../../../../engine/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../../engine/time.ts';
import { nextClimb } from '../arena.ts';
import { AIRBORNE, FLOOR, fall, feetOf } from '../physics.ts';
import type { Climb, Enemy, State } from '../state.ts';
import { speedOf } from './enemy.ts';

/** A walker above the player drops through its platform once it is this near, sideways. */
const DROP_RANGE = 130;
/** A little more than a jump lasts, so that steering by it never overshoots the platform. */
const JUMP_SECONDS = 0.9;
/** A walker does not turn round for less, or it would flicker under the player. */
const TURN_SPEED = 30;
/** How far beyond its preferred distance a shooter is content to strafe. */
const RANGE_TOLERANCE = 50;

/** Moves by the speed already set. */
export function walk(state: State, enemy: Enemy, dropping = false): void {
  if (enemy.jumpRestTicks > 0) enemy.jumpRestTicks--;
  const landing = fall(state.rules.world, state.arena.surfaces, enemy, dropping);
  if (landing === 0) return;

  enemy.jumpRestTicks = state.rules.enemyCommon.jumpRestTicks;
  if (enemy.y !== enemy.previousY) {
    state.events.push({ type: 'enemyLanded', x: enemy.x, y: feetOf(enemy), kind: enemy.kind });
  }
}

export function standStill(state: State, enemy: Enemy): void {
  enemy.vx = 0;
  walk(state, enemy);
}

export function headFor(enemy: Enemy, x: number, speed: number): void {
  enemy.vx = clamp((x - enemy.x) * TICKS_PER_SECOND, -speed, speed);
}

/** Cancels a step that would take a standing enemy over the end of its surface. */
export function stopAtEdge({ arena }: State, enemy: Enemy): void {
  if (enemy.surface === AIRBORNE) return;
  const { left, right } = at(arena.surfaces, enemy.surface);
  const front = enemy.x + enemy.vx * TICK_SECONDS + (Math.sign(enemy.vx) * enemy.width) / 2;
  if (enemy.vx < 0 ? front < left : front > right) enemy.vx = 0;
}

export function faceForward(enemy: Enemy): void {
  if (Math.abs(enemy.vx) > TURN_SPEED) enemy.facing = signOf(enemy.vx);
}

/** Where to walk next on the way to the player: to a jump that leads up, or straight there. */
export function waypointX({ arena, player }: State, enemy: Enemy): number {
  if (enemy.surface === AIRBORNE) return enemy.x;
  const climb = nextClimb(arena, enemy.surface, player.lastSurface, enemy.x);
  return climb ? clamp(player.x, climb.left, climb.right) : player.x;
}

/** One tick along the way to the player, by whatever jumps and drops that takes. */
export function pursue(state: State, enemy: Enemy): void {
  const { arena, player } = state;
  if (enemy.surface === AIRBORNE) {
    walk(state, enemy);
    return;
  }

  headFor(enemy, waypointX(state, enemy), speedOf(state, enemy));
  if (enemy.surface === player.lastSurface || enemy.jumpRestTicks > 0) {
    walk(state, enemy);
    return;
  }

  const climb = nextClimb(arena, enemy.surface, player.lastSurface, enemy.x);
  if (climb && enemy.x >= climb.left - 1 && enemy.x <= climb.right + 1) jumpUp(state, enemy, climb);
  // With no way up from here, the way to the player leads down. Walking off the edge does as well.
  const dropping = !climb && enemy.surface !== FLOOR && Math.abs(player.x - enemy.x) < DROP_RANGE;
  walk(state, enemy, dropping);
}

function jumpUp(state: State, enemy: Enemy, climb: Climb): void {
  const { left, right } = at(state.arena.surfaces, climb.surface);
  const landingX = clamp(state.player.x, left + enemy.width / 2, right - enemy.width / 2);
  const speed = speedOf(state, enemy);
  enemy.vx = clamp((landingX - enemy.x) / JUMP_SECONDS, -speed, speed);
  enemy.vy = -state.rules.enemyCommon.jumpSpeed;
  enemy.surface = AIRBORNE;
}

export interface Standoff {
  readonly preferred: number;
  readonly retreatWithin: number;
  readonly strafeTicks: number;
  readonly strafeSpeedShare: number;
}

/**
 * Sets the speed of a shooter: closing in, backing off, or from side to side across its preferred
 * distance. It keeps to its surface, since a spitter could not get back up and a boss would yo-yo.
 */
export function holdRange(state: State, enemy: Enemy, range: Standoff): void {
  const offset = state.player.x - enemy.x;
  const away = Math.abs(offset);
  const inRange = away >= range.retreatWithin && away <= range.preferred + RANGE_TOLERANCE;
  const isTimeToTurn = (state.clock + enemy.id) % range.strafeTicks === 0;
  if (!inRange || isTimeToTurn) enemy.side = signOf(signOf(offset) * (away - range.preferred));

  enemy.vx = enemy.side * speedOf(state, enemy) * (inRange ? range.strafeSpeedShare : 1);
  stopAtEdge(state, enemy);
}
