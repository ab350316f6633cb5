import type { PartKind } from '../level/level.ts';

export interface PartRules {
  /** Between one explosive of a chain and the next. */
  readonly fuseTicks: number;
  /** An explosive's, in cells from its middle. */
  readonly blast: {
    /** To a part's middle, across and down, and to a boss's rim. */
    readonly reach: number;
    readonly enemyReach: number;
    /** It takes this share of a part's full health, or so many hits if that is more. Without it, all. */
    readonly harm?: { readonly share: number; readonly leastHits: number };
  };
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
  readonly ramp: {
    readonly rideTicks: number;
    readonly restTicks: number;
    /** How far down the ball leaves its track, for one across. */
    readonly exitSlope: number;
  };
  readonly scoop: {
    readonly holdTicks: number;
    readonly restTicks: number;
    readonly boost: number;
    /** It fires at a boss, or else at one of these, before any other target. */
    readonly favourites: readonly PartKind[];
  };
  readonly lock: {
    readonly balls: number;
    readonly restTicks: number;
    /** The angle between the balls that it frees. */
    readonly spread: number;
  };
  readonly kickback: {
    /** How far from its rail it catches the ball. */
    readonly reach: number;
    readonly hitsToRecharge: number;
    /** From straight up, toward the middle. */
    readonly angle: number;
  };
}
