import type { LifeRules, ScoringRules } from '../rewards.ts';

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

export const LIVES: LifeRules = {
  start: 3,
  max: null,
  bonusEveryWaves: null,
  bonusEveryPoints: null,
};
