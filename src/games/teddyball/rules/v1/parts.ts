import { degrees, TAU } from '../../../../engine/maths.ts';
import { milliseconds, seconds } from '../../../../engine/time.ts';
import type { PartRules } from '../parts.ts';

export const PARTS: PartRules = {
  fuseTicks: 9,
  // The eight cells around, and a part that straddles one of them.
  blast: { reach: 1.55, enemyReach: 1 },
  bumper: { boost: 1.2, easing: 0.006 },
  portalCooldownTicks: 30,
  spawner: {
    baseTicks: seconds(6),
    ticksLessPerLevel: milliseconds(30),
    leastTicks: seconds(3),
    extraEnemies: 2,
  },
  ramp: { rideTicks: 45, restTicks: seconds(1.5), exitSlope: 1 },
  scoop: { holdTicks: 45, restTicks: seconds(3), boost: 1.3, favourites: ['explosive', 'spawner'] },
  lock: { balls: 3, restTicks: seconds(15), spread: TAU / 10 },
  kickback: { reach: 130, hitsToRecharge: 10, angle: degrees(20) },
};
