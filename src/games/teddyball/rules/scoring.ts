import { seconds } from '../../../engine/time.ts';

export interface ScoringRules {
  /** For each hit that a brick loses, times the combo. */
  readonly brickHit: number;
  readonly maxCombo: number;
  readonly comboTicks: number;
  readonly bumper: number;
  readonly spawner: number;
  readonly ramp: number;
  readonly scoop: number;
  readonly lock: number;
  readonly bossHit: number;
  /** Times the world's number. */
  readonly boss: number;
  /** For each second under par. It outpays whatever could be farmed in that second. */
  readonly timeBonus: { readonly base: number; readonly perLevel: number };
}

export const SCORING: ScoringRules = {
  brickHit: 10,
  maxCombo: 8,
  comboTicks: seconds(2),
  bumper: 25,
  spawner: 200,
  ramp: 100,
  scoop: 150,
  lock: 200,
  bossHit: 100,
  boss: 1000,
  timeBonus: { base: 50, perLevel: 4 },
};

export interface FlowRules {
  /** The pause to enjoy a clear. */
  readonly cheerTicks: number;
  readonly bonusTicks: number;
}

export const FLOW: FlowRules = { cheerTicks: seconds(2.5), bonusTicks: seconds(30) };
