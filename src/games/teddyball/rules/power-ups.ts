import { degrees } from '../../../engine/maths.ts';
import { seconds } from '../../../engine/time.ts';
import type { PowerUp } from '../level/level.ts';

export type TimedPower = Extract<PowerUp, 'slow' | 'fast' | 'laser' | 'catch' | 'pierce'>;

export interface PowerUpRules {
  readonly weights: Readonly<Record<PowerUp, number>>;
  /** A `*` brick never drops these. */
  readonly bad: readonly PowerUp[];
  /** The floor shield's weight while the player is learning. */
  readonly learner: { readonly lastLevel: number; readonly shieldWeight: number };
  readonly size: number;
  readonly fallSpeed: number;
  readonly durations: Readonly<Record<TimedPower, number>>;
  readonly heal: number;
  readonly shrink: number;
  readonly slowPace: number;
  readonly fastPace: number;
  readonly multiballSpread: number;
  readonly maxShields: number;
  readonly laser: { readonly everyTicks: number; readonly speed: number };
}

export const POWER_UPS: PowerUpRules = {
  weights: {
    heal: 16,
    multiball: 14,
    slow: 10,
    laser: 10,
    catch: 8,
    pierce: 8,
    shield: 12,
    shrink: 8,
    fast: 8,
  },
  bad: ['shrink', 'fast'],
  learner: { lastLevel: 10, shieldWeight: 24 },
  size: 30,
  fallSpeed: 2.6,
  durations: {
    slow: seconds(10),
    fast: seconds(7),
    laser: seconds(6),
    catch: seconds(12),
    pierce: seconds(5),
  },
  heal: 20,
  shrink: 15,
  slowPace: 0.7,
  fastPace: 1.3,
  multiballSpread: degrees(25),
  maxShields: 3,
  laser: { everyTicks: 36, speed: 14 },
};
