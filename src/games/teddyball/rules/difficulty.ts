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
