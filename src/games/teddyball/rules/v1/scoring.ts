import { seconds } from '../../../../engine/time.ts';
import type { FlowRules, ScoringRules } from '../scoring.ts';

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

export const FLOW: FlowRules = {
  cheerTicks: seconds(2.5),
  bonusTicks: seconds(30),
  countdownSeconds: 5,
};
