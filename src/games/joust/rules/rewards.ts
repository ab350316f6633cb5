import type { EnemyKind } from './enemies.ts';

export interface ScoringRules {
  readonly riders: Readonly<Record<EnemyKind, number>>;
  /** A rider pays for this many defeats, however often it hatches. */
  readonly paidDefeats: number;
  /** For eggs in a row; the last value repeats. A new wave or a lost life ends the row. */
  readonly eggLadder: readonly number[];
  /** Added for an egg that has not yet touched a ledge. */
  readonly airCatch: number;
  readonly otherPlayer: number;
}

export const SCORING: ScoringRules = {
  riders: { buzzard: 100, knight: 200, shadowLord: 300 },
  paidDefeats: 2,
  eggLadder: [50],
  airCatch: 0,
  otherPlayer: 0,
};

export const ARCADE_SCORING: ScoringRules = {
  riders: { buzzard: 500, knight: 750, shadowLord: 1500 },
  paidDefeats: 2,
  eggLadder: [250, 500, 750, 1000],
  airCatch: 500,
  otherPlayer: 2000,
};

export interface LifeRules {
  /** The life in play counts. */
  readonly start: number;
  readonly max: number | null;
  readonly bonusEveryWaves: number | null;
  readonly bonusEveryPoints: number | null;
}

export const LIVES: LifeRules = {
  start: 3,
  max: null,
  bonusEveryWaves: null,
  bonusEveryPoints: null,
};
