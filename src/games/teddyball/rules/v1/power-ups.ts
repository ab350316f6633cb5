import { degrees } from '../../../../engine/maths.ts';
import { seconds } from '../../../../engine/time.ts';
import type { PowerUpRules } from '../power-ups.ts';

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
  multiballFan: [-1, 1],
  maxShields: 3,
  laser: { everyTicks: 36, speed: 14, damageHits: 1, boltRadius: 3, cannonInset: 8 },
};
