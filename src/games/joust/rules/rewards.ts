import type { ByKind } from './enemies.ts';

export interface ScoringRules {
  readonly riders: ByKind<number>;
  /** A rider pays for this many defeats, however often it hatches. */
  readonly paidDefeats: number;
  /** Whether the picture marks a rider that has no paid defeat left. */
  readonly marksUnpaid?: boolean;
  /** For eggs in a row; the last value repeats. A new wave or a lost life ends the row. */
  readonly eggLadder: readonly number[];
  /** Added for an egg that has not yet touched a ledge. */
  readonly airCatch: number;
  readonly otherPlayer: number;
}

export interface LifeRules {
  /** The life in play counts. */
  readonly start: number;
  readonly max: number | null;
  readonly bonusEveryWaves: number | null;
  readonly bonusEveryPoints: number | null;
}

/** The toughness assist. */
export interface ToughRules {
  /** Added to the lives at the start, and to the most that can be held. */
  readonly extraLifeCount: number;
}
