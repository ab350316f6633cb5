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

export interface FlowRules {
  /** The pause to enjoy a clear. */
  readonly cheerTicks: number;
  readonly bonusTicks: number;
  /** The last of a bonus stage are counted aloud. */
  readonly countdownSeconds: number;
}
