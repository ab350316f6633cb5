/** How a game's difficulty runs for one skill, as the lab hands it back to the game's subject. */
import type { Skill } from '../bots/limits.ts';

/** A figure with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export type Readings = Readonly<Record<string, number | null>>;

export interface StageFigures {
  readonly stage: number;
  readonly attempts: number;
  readonly failures: number;
  /** Of the clears; null if there was none. */
  readonly medianSeconds: number | null;
  readonly failChance: Estimate;
  /** The share of the runs begun at or before it that cleared it. */
  readonly survival: Estimate;
  readonly difficulty: Estimate;
  /** It ends every run by design, so it is no spike and no part of the rank correlation. */
  readonly isEndless: boolean;
  readonly isFailureSpike: boolean;
  readonly isDifficultySpike: boolean;
  /** How many runs each cause ended here. */
  readonly causes: Readonly<Record<string, number>>;
  /** The harm that each source did, in all attempts together. */
  readonly harmBy: Readonly<Record<string, number>>;
  readonly gauges: Readings;
}

export interface Curve {
  readonly skill: Skill;
  readonly runs: number;
  readonly wins: number;
  /** One for each run, in the order of their levels and seeds. */
  readonly scores: readonly number[];
  readonly stagesCleared: Estimate;
  /** How steadily difficulty rises with the stage, from −1 to 1. */
  readonly rankCorrelation: number | null;
  readonly gauges: Readings;
  readonly stages: readonly StageFigures[];
}
