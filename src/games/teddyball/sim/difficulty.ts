import { lerp, roundHalfUp } from '../../../engine/maths.ts';
import type { Difficulty, DifficultyRules } from '../rules/difficulty.ts';

export function difficultyAt(rules: DifficultyRules, level: number): Difficulty {
  const share = (level - 1) / (rules.lastLevel - 1);
  const scaled = (key: keyof Difficulty): number => lerp(rules.first[key], rules.last[key], share);
  return {
    ballSpeed: scaled('ballSpeed'),
    healthBonus: roundHalfUp(scaled('healthBonus')),
    paddleWidth: roundHalfUp(scaled('paddleWidth')),
    dropChance: scaled('dropChance'),
    maxEnemies: roundHalfUp(scaled('maxEnemies')),
    enemyPace: scaled('enemyPace'),
    enemyTicks: roundHalfUp(scaled('enemyTicks')),
  };
}
