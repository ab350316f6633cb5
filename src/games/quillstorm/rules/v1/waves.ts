import { seconds } from '../../../../engine/time.ts';
import type { SwarmRules, WaveRules } from '../waves.ts';

export const WAVES: Omit<WaveRules, 'lastWave'> = {
  firstCount: 5,
  countGrowth: 1.15,
  maxCount: 60,

  wavesPerStep: 2,
  startIntervalMs: 1200,
  startIntervalStepMs: 100,
  lowestStartIntervalMs: 400,
  endIntervalMs: 300,
  health: { linear: 0.15, quadratic: 0.02, cap: 15 },
  damage: { linear: 0.1, quadratic: 0.01, cap: 15 },
  speed: { linear: 0.03, quadratic: 0, cap: 1.5 },

  bossEvery: 5,
  bossHealthPerTier: 0.5,
  bothBossesFrom: 15,

  introTicks: seconds(1),
  arrivalTicks: seconds(0.7),
  arrivalDistance: 250,
  markDistance: 450,
  spotTryCount: 12,
  skyTop: 130,
  skyBottom: 320,
  clearTicks: seconds(1),
  clearHeal: 20,
};

export const SWARM: SwarmRules = {
  tierTicks: seconds(5),
  linearBonus: 0.15,
  quadraticBonus: 0.025,
  firstIntervalMs: 600,
  intervalStepMs: 30,
  lowestIntervalMs: 100,
  lastUnwardedTier: 18,
  wardTicksPerTier: seconds(1),
  mostWardedEnemies: 60,
  offerRestTicks: seconds(10),
};
