/** The bot's guess at where the dangers will be, made from its late view of them. */

import type { Sighting } from '../../../engine/bots/eyes.ts';
import { distance, distanceToBox, type Point } from '../../../engine/collision.ts';
import { at } from '../../../engine/lists.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { ambushes, charges, dives, isBoss } from '../rules/roles.ts';
import { isInCanopy } from '../sim/enemy-search.ts';
import { FLOOR } from '../sim/physics.ts';
import type { State } from '../sim/state.ts';
import type { Observation, SeenEnemy, SeenMenace } from './observation.ts';

/** A box that waits, moves in a line, and stops. Times are seconds from now. */
export interface Danger {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly startsAt: number;
  readonly stopsAt: number;
  /** It runs at the player on its level, whichever way that is. */
  readonly chases: boolean;
  readonly weight: number;
  /** Only between these does it hurt. */
  readonly hurtsFrom: number;
  readonly hurtsUntil: number;
  /** Marked ground, which is the worse the deeper one stands in it. */
  readonly isZone: boolean;
}

/** Dangers farther off than this cannot matter to the next move. */
const ATTENTION_RANGE = 520;
/** A player keeps only so many things in mind. */
const ATTENTION_COUNT = 14;
/** How long something in mid-jump is expected to keep its course. */
const LEAP_SECONDS = 0.35;
const STOREY = { min: 60, max: 190 };
const CLIMB_RANGE = 260;
const CLIMB_SECONDS = 0.3;
const CLIMB_CHANCE = 0.5;
const FOREVER = 10;
/** It means to be out of marked ground this long before it hurts, and to wait as long after. */
const SAFETY_SECONDS = 0.15;

export function secondsMoved(danger: Danger, time: number): number {
  return Math.max(0, Math.min(time, danger.stopsAt) - danger.startsAt);
}

export function placeAt(danger: Danger, time: number): Point {
  const moved = secondsMoved(danger, time);
  return { x: danger.x + danger.vx * moved, y: danger.y + danger.vy * moved };
}

export function dangerOf(enemy: SeenEnemy, ageTicks: number): Danger {
  const { row } = enemy;
  const seenAt = -ageTicks * TICK_SECONDS;
  const isLeaping = !enemy.grounded && !row.flies;
  const plain: Danger = {
    x: enemy.x,
    y: enemy.y,
    vx: enemy.vx,
    vy: enemy.vy,
    halfWidth: enemy.width / 2,
    halfHeight: enemy.height / 2,
    startsAt: seenAt,
    stopsAt: isLeaping ? seenAt + LEAP_SECONDS : FOREVER,
    chases: enemy.grounded && enemy.action === 'move' && row.tactic === 'chase',
    weight: row.damage,
    hurtsFrom: -FOREVER,
    hurtsUntil: FOREVER,
    isZone: false,
  };

  if (enemy.action === 'warning' && ambushes(row)) {
    const { blastRadius } = row;
    return { ...plain, halfWidth: blastRadius, halfHeight: blastRadius };
  }
  return enemy.action === 'windUp' ? announcedAttack(enemy, plain) : plain;
}

function announcedAttack(enemy: SeenEnemy, plain: Danger): Danger {
  const { row } = enemy;
  const after = (windUpTicks: number): number =>
    plain.startsAt + (windUpTicks - enemy.actionTicks) * TICK_SECONDS;

  if (charges(row)) {
    const { chargeSpeed, windUpTicks } = row;
    return { ...plain, vx: enemy.facing * chargeSpeed, startsAt: after(windUpTicks) };
  }
  if (dives(row)) {
    const { diveSpeed, windUpTicks } = row;
    const duration = Math.max(TICK_SECONDS, distance(enemy, enemy.target) / diveSpeed);
    return {
      ...plain,
      vx: (enemy.target.x - enemy.x) / duration,
      vy: (enemy.target.y - enemy.y) / duration,
      startsAt: after(windUpTicks),
      stopsAt: after(windUpTicks) + duration,
    };
  }
  return plain;
}

function dangerOfMenace(state: State, menace: SeenMenace, ageTicks: number): Danger {
  const startsAt = (menace.warningTicks - ageTicks) * TICK_SECONDS;
  const life = menace.lifeTicks * TICK_SECONDS;
  // What stands still or falls straight down is ground to leave, all the way to where it ends.
  const isZone = menace.vx === 0;
  const fall = isZone ? menace.vy * life : 0;
  const toReachPlayer = fall > 0 ? Math.max(0, state.player.y - menace.y) / menace.vy : 0;
  const toGetOut = isZone ? menace.width / 2 / state.stats.moveSpeed + SAFETY_SECONDS : 0;
  return {
    x: menace.x,
    y: menace.y + fall / 2,
    vx: menace.vx,
    vy: isZone ? 0 : menace.vy,
    halfWidth: menace.width / 2,
    halfHeight: (menace.height + fall) / 2,
    startsAt,
    stopsAt: FOREVER,
    chases: false,
    weight: menace.row.damage,
    hurtsFrom: startsAt + toReachPlayer - toGetOut,
    hurtsUntil: startsAt + life + SAFETY_SECONDS,
    isZone,
  };
}

function distanceTo(danger: Danger, player: Point): number {
  if (!danger.isZone) return distance(danger, player);
  const { x, y, halfWidth, halfHeight } = danger;
  return distanceToBox(player, { x, y, width: 2 * halfWidth, height: 2 * halfHeight });
}

/** Its marks, where it has any, stand for an enemy that cannot hurt by touch. */
function hurtsByTouch(enemy: SeenEnemy): boolean {
  return enemy.action !== 'burrowed' && enemy.action !== 'leap' && !isInCanopy(enemy);
}

/** Chasers a storey above or below, as they will be once they have jumped or dropped. */
function climbersNear(
  { arena, player }: State,
  { observation, age }: Sighting<Observation>,
): Danger[] {
  const ground = Math.min(at(arena.surfaces, player.lastSurface).y, at(arena.surfaces, FLOOR).y);
  return observation.enemies
    .filter(({ row, x, y }) => {
      const rise = Math.abs(y - player.y);
      const isAStoreyOff = rise >= STOREY.min && rise <= STOREY.max;
      return (
        !row.flies &&
        row.tactic === 'chase' &&
        isAStoreyOff &&
        Math.abs(x - player.x) <= CLIMB_RANGE
      );
    })
    .map((enemy) => ({
      ...dangerOf(enemy, age),
      y: ground - enemy.height / 2,
      vy: 0,
      halfHeight: enemy.height,
      hurtsFrom: enemy.grounded ? CLIMB_SECONDS : 0,
      weight: enemy.row.damage * CLIMB_CHANCE,
    }));
}

export function forecast(state: State, sighting: Sighting<Observation>): Danger[] {
  const { rules, player, ascent } = state;
  const { observation, age } = sighting;
  const { shotRadius, shotDamage } = rules.enemyCommon;
  const isNear = (thing: Point): boolean => distance(thing, player) < ATTENTION_RANGE;

  const dangers = observation.enemies
    .filter((enemy) => hurtsByTouch(enemy) && (isNear(enemy) || (ascent && isBoss(enemy.row))))
    .map((enemy) => dangerOf(enemy, age));
  if (ascent) dangers.push(...climbersNear(state, sighting));
  for (const { x, y, vx, vy } of observation.shots.filter(isNear)) {
    dangers.push({
      x,
      y,
      vx,
      vy,
      halfWidth: shotRadius,
      halfHeight: shotRadius,
      startsAt: -age * TICK_SECONDS,
      stopsAt: FOREVER,
      chases: false,
      weight: shotDamage,
      hurtsFrom: -FOREVER,
      hurtsUntil: FOREVER,
      isZone: false,
    });
  }
  for (const menace of observation.menaces) {
    const danger = dangerOfMenace(state, menace, age);
    if (distanceTo(danger, player) < ATTENTION_RANGE) dangers.push(danger);
  }

  if (dangers.length <= ATTENTION_COUNT) return dangers;
  return dangers
    .sort((a, b) => distanceTo(a, player) - distanceTo(b, player))
    .slice(0, ATTENTION_COUNT);
}
