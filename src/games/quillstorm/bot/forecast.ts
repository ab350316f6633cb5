/** The bot's guess at where the dangers will be, made from its late view of them. */

import type { Sighting } from '../../../engine/bots/eyes.ts';
import { distance, type Point } from '../../../engine/collision.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { ambushes, charges, dives } from '../rules/roles.ts';
import type { State } from '../sim/state.ts';
import type { Observation, SeenEnemy } from './observation.ts';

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
}

/** Dangers farther off than this cannot matter to the next move. */
const ATTENTION_RANGE = 520;
/** A player keeps only so many things in mind. */
const ATTENTION_COUNT = 14;
/** How long something in mid-jump is expected to keep its course. */
const LEAP_SECONDS = 0.35;
const FOREVER = 10;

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

export function forecast({ rules, player }: State, sighting: Sighting<Observation>): Danger[] {
  const { observation, age } = sighting;
  const { shotRadius, shotDamage } = rules.enemyCommon;
  const isNear = (thing: Point): boolean => distance(thing, player) < ATTENTION_RANGE;

  const dangers = observation.enemies
    .filter((enemy) => enemy.action !== 'burrowed' && isNear(enemy))
    .map((enemy) => dangerOf(enemy, age));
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
    });
  }

  if (dangers.length <= ATTENTION_COUNT) return dangers;
  return dangers
    .sort((a, b) => distance(a, player) - distance(b, player))
    .slice(0, ATTENTION_COUNT);
}
