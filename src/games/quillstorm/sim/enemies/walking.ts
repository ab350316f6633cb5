/** How anything on legs gets about. */
import { at } from '../../../../engine/lists.ts';
import { clamp, signOf } from '../../../../engine/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../../engine/time.ts';
import type { Surface } from '../../rules/world.ts';
import { nextClimb } from '../arena.ts';
import { AIRBORNE, FLOOR, fall, feetOf } from '../physics.ts';
import type { Climb, Enemy, State } from '../state.ts';
import { speedOf } from './enemy.ts';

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
  const { left, right } = arena.surfaces[enemy.surface] as Surface;
  const front = enemy.x + enemy.vx * TICK_SECONDS + (Math.sign(enemy.vx) * enemy.width) / 2;
  if (enemy.vx < 0 ? front < left : front > right) enemy.vx = 0;
}

export function faceForward({ rules }: State, enemy: Enemy): void {
  if (Math.abs(enemy.vx) > rules.enemyCommon.turnSpeed) enemy.facing = signOf(enemy.vx);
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

  headFor(enemy, waypointX(state, enemy), speedOf(enemy));
  if (enemy.surface === player.lastSurface || enemy.jumpRestTicks > 0) {
    walk(state, enemy);
    return;
  }

  const { takeOffSlack, dropRange } = state.rules.enemyCommon;
  const climb = nextClimb(arena, enemy.surface, player.lastSurface, enemy.x);
  if (climb && enemy.x >= climb.left - takeOffSlack && enemy.x <= climb.right + takeOffSlack) {
    jumpUp(state, enemy, climb);
  }
  // With no way up from here, the way to the player leads down. Walking off the edge does as well.
  const dropping = !climb && enemy.surface !== FLOOR && Math.abs(player.x - enemy.x) < dropRange;
  walk(state, enemy, dropping);
}

function jumpUp(state: State, enemy: Enemy, climb: Climb): void {
  const { left, right } = at(state.arena.surfaces, climb.surface);
  const landingX = clamp(state.player.x, left + enemy.width / 2, right - enemy.width / 2);
  const { jumpSeconds, jumpSpeed } = state.rules.enemyCommon;
  const speed = speedOf(enemy);
  enemy.vx = clamp((landingX - enemy.x) / jumpSeconds, -speed, speed);
  enemy.vy = -jumpSpeed;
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
  const farthest = range.preferred + state.rules.enemyCommon.rangeTolerance;
  const inRange = away >= range.retreatWithin && away <= farthest;
  const isTimeToTurn = (state.clock + enemy.id) % range.strafeTicks === 0;
  if (!inRange || isTimeToTurn) enemy.side = signOf(signOf(offset) * (away - range.preferred));

  enemy.vx = enemy.side * speedOf(enemy) * (inRange ? range.strafeSpeedShare : 1);
  stopAtEdge(state, enemy);
}
