import { milliseconds, seconds } from '../../../engine/time.ts';

export interface PartRules {
  /** Between one explosive of a chain and the next. */
  readonly fuseTicks: number;
  readonly bumper: {
    readonly boost: number;
    /** How much of the boost wears off each tick. */
    readonly easing: number;
  };
  readonly portalCooldownTicks: number;
  readonly spawner: {
    readonly baseTicks: number;
    readonly ticksLessPerLevel: number;
    readonly leastTicks: number;
    /** How far it may go past the level's limit of enemies. */
    readonly extraEnemies: number;
  };
  readonly ramp: { readonly rideTicks: number; readonly restTicks: number };
  readonly scoop: {
    readonly holdTicks: number;
    readonly restTicks: number;
    readonly boost: number;
  };
  readonly lock: { readonly balls: number; readonly restTicks: number };
  readonly kickback: {
    /** How far from its rail it catches the ball. */
    readonly reach: number;
    readonly hitsToRecharge: number;
  };
}

export const PARTS: PartRules = {
  fuseTicks: 9,
  bumper: { boost: 1.2, easing: 0.006 },
  portalCooldownTicks: 30,
  spawner: {
    baseTicks: seconds(6),
    ticksLessPerLevel: milliseconds(30),
    leastTicks: seconds(3),
    extraEnemies: 2,
  },
  ramp: { rideTicks: 45, restTicks: seconds(1.5) },
  scoop: { holdTicks: 45, restTicks: seconds(3), boost: 1.3 },
  lock: { balls: 3, restTicks: seconds(15) },
  kickback: { reach: 130, hitsToRecharge: 10 },
};
