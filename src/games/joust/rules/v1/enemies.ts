import { seconds } from '../../../../engine/time.ts';
import type { ByKind, EnemyRules, TacticsRules } from '../enemies.ts';

export const ENEMIES: ByKind<EnemyRules> = {
  buzzard: {
    name: 'Buzzard Rider',
    speed: 1.5,
    flapInterval: 50,
    hatchesInto: 'knight',
    tactic: 'wander',
    countedBy: 'rest',
    hasEasedFlaps: true,
  },
  knight: {
    name: 'Knight',
    speed: 2.2,
    flapInterval: 35,
    hatchesInto: 'shadowLord',
    tactic: 'pursue',
    countedBy: 'knights',
  },
  shadowLord: {
    name: 'Shadow Lord',
    speed: 3,
    flapInterval: 25,
    hatchesInto: 'shadowLord',
    tactic: 'swoop',
    countedBy: 'shadowLords',
    contestsRoof: true,
  },
};

export const TACTICS: TacticsRules = {
  flapsPerBurst: 3,
  accel: 0.12,
  lavaMargin: 30,
  turnChance: 0.12,
  newHeightChance: 0.3,
  overshoot: 70,
  knightDepth: 22,
  knightError: 28,
  lordAdvantage: 56,
  swoopRange: 110,
  spentDecisions: 4,
  spentDepth: 50,
  headroom: 20,
  roofDepth: 36,
  roofPatienceTicks: seconds(3),
  distractionChance: 0.2,
  roofMemory: 1.5,
  firstDecisionTicks: 1,
};
