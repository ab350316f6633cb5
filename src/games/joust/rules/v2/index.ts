/** The default mode as a journey through four caverns, which can be won. */
import { seconds } from '../../../../engine/time.ts';
import type { Rules } from '../index.ts';
import { TUNED_RULES as FIRST } from '../v1/index.ts';
import { WAVE_TABLE } from './waves.ts';
import { LAYOUTS } from './world.ts';

export const TUNED_RULES: Rules = {
  ...FIRST,
  layouts: LAYOUTS,
  waves: { ...FIRST.waves, table: WAVE_TABLE },
  // Riders come further apart, so that a quick player thins a wave before all of it is out.
  arrivals: { ...FIRST.arrivals, gapTicks: seconds(1.6) },
  tactics: {
    ...FIRST.tactics,
    // Knights charge a little lower. The error exceeds the depth, or none would ever get over
    // a player who stands still.
    knightDepth: 27,
    knightError: 34,
    // More room to outfly a rider. Beyond `roofDepth` it would leave a height that nothing reaches.
    headroom: 28,
  },
  journey: { passageTicks: seconds(4), finaleTicks: seconds(12) },
  scoring: { ...FIRST.scoring, paidDefeats: 1, marksUnpaid: true },
  compat: { dealsEveryRun: true },
};
