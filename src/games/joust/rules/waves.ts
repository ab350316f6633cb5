import { seconds } from '../../../engine/time.ts';
import type { EnemyKind } from './enemies.ts';
import type { LayoutId } from './world.ts';

/** Buzzard Riders make up the rest of the count. A kind that is still locked comes one weaker. */
export interface WaveRow {
  readonly layout: LayoutId;
  readonly knights: number;
  readonly shadowLords: number;
}

/** A number that replaces the usual one up to and including a wave. */
export interface Easing {
  readonly lastWave: number;
  readonly ticks: number;
}

export interface WaveRules {
  /** Clearing the last row wins. Later waves keep its mix and go through the layouts again. */
  readonly table: readonly WaveRow[];
  /** A wave has this many enemies plus its number, up to `maxCount`. */
  readonly baseCount: number;
  readonly maxCount: number;
  readonly unlocks: Readonly<Record<EnemyKind, number>>;
  readonly easedHatching: Easing | null;
  readonly easedBuzzardFlaps: Easing | null;
  /** The hint that the higher rider wins shows up to and including this wave. */
  readonly lastHintWave: number;
  /** From a wave's start to its first arrival, and from its end to the next one's start. */
  readonly introTicks: number;
  readonly outroTicks: number;
}

export const WAVES: WaveRules = {
  table: [
    { layout: 'cavern', knights: 0, shadowLords: 0 },
    { layout: 'cavern', knights: 0, shadowLords: 0 },
    { layout: 'cavern', knights: 1, shadowLords: 0 },
    { layout: 'cavern', knights: 2, shadowLords: 0 },
    { layout: 'terraces', knights: 1, shadowLords: 1 },
    { layout: 'terraces', knights: 2, shadowLords: 1 },
    { layout: 'terraces', knights: 2, shadowLords: 1 },
    { layout: 'terraces', knights: 3, shadowLords: 1 },
    { layout: 'isles', knights: 2, shadowLords: 2 },
    { layout: 'isles', knights: 3, shadowLords: 2 },
    { layout: 'isles', knights: 4, shadowLords: 2 },
    { layout: 'isles', knights: 5, shadowLords: 2 },
    { layout: 'spire', knights: 2, shadowLords: 3 },
    { layout: 'spire', knights: 3, shadowLords: 3 },
    { layout: 'spire', knights: 4, shadowLords: 3 },
    { layout: 'spire', knights: 3, shadowLords: 4 },
    { layout: 'crown', knights: 2, shadowLords: 4 },
    { layout: 'crown', knights: 3, shadowLords: 4 },
    { layout: 'crown', knights: 3, shadowLords: 5 },
    { layout: 'crown', knights: 2, shadowLords: 6 },
  ],
  baseCount: 2,
  maxCount: 8,
  unlocks: { buzzard: 1, knight: 3, shadowLord: 5 },
  easedHatching: null,
  easedBuzzardFlaps: null,
  lastHintWave: 0,
  introTicks: seconds(1.25),
  outroTicks: seconds(1.75),
};

export interface ArrivalRules {
  /** How long a pad announces an enemy. */
  readonly warningTicks: number;
  readonly gapTicks: number;
  /** No enemy is announced on a pad this near a player. */
  readonly announceDistance: number;
  /** One who has come this near by the end of the warning sends the enemy to another pad. */
  readonly appearDistance: number;
  /** A fallen player is away, then shows on a pad, then rides in safety. */
  readonly awayTicks: number;
  readonly returnTicks: number;
  readonly safeTicks: number;
}

export const ARRIVALS: ArrivalRules = {
  warningTicks: seconds(1),
  gapTicks: seconds(0.9),
  announceDistance: 140,
  appearDistance: 64,
  awayTicks: seconds(1.25),
  returnTicks: seconds(0.5),
  safeTicks: seconds(2),
};
