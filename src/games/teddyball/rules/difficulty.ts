import { seconds } from '../../../engine/time.ts';

export interface Difficulty {
  readonly ballSpeed: number;
  readonly healthBonus: number;
  readonly paddleWidth: number;
  readonly dropChance: number;
  readonly maxEnemies: number;
  readonly enemyPace: number;
  readonly enemyTicks: number;
}

/** The levels between the two ends lie on a straight line. */
export interface DifficultyRules {
  readonly lastLevel: number;
  readonly first: Difficulty;
  readonly last: Difficulty;
}

export const DIFFICULTY: DifficultyRules = {
  lastLevel: 100,
  first: {
    ballSpeed: 7,
    healthBonus: 0,
    paddleWidth: 120,
    dropChance: 0.15,
    maxEnemies: 1,
    enemyPace: 1,
    enemyTicks: seconds(8),
  },
  last: {
    ballSpeed: 15,
    healthBonus: 6,
    paddleWidth: 80,
    dropChance: 0.05,
    maxEnemies: 6,
    enemyPace: 3,
    enemyTicks: seconds(3),
  },
};
