import { seconds } from '../../../../engine/time.ts';
import type { DifficultyRules } from '../difficulty.ts';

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
