import { seconds } from '../../../../../engine/time.ts';
import type { EliteRules, HazardRows, ThreatRules } from '../../threats.ts';

const ELITES: EliteRules = {
  acts: [
    { count: 1, modifiers: 1 },
    { count: 2, modifiers: 1 },
    { count: 2, modifiers: 2 },
    { count: 2, modifiers: 2 },
  ],
  firstWave: 3,
  earliestShare: 0.25,
  latestShare: 0.6,
  health: 2.5,
  extraHealth: 110,
  damage: 1.2,
  size: 1.35,
  points: 8,
  modifiers: {
    swift: { name: 'Swift', speed: 1.5 },
    warding: { name: 'Warding', radius: 230, damageShare: 0.4 },
    mending: { name: 'Mending', afterTicks: seconds(1), sharePerSecond: 0.12, mostShare: 1 },
    volatile: {
      name: 'Volatile',
      burst: {
        id: 'burst',
        width: 300,
        height: 300,
        isRound: true,
        warningTicks: seconds(1.2),
        lifeTicks: seconds(0.12),
        damage: 13,
      },
    },
    barbed: {
      name: 'Barbed',
      everyTicks: seconds(3),
      windUpTicks: seconds(0.7),
      shots: 8,
      shotSpeed: 220,
    },
    teeming: {
      name: 'Teeming',
      everyTicks: seconds(2.2),
      windUpTicks: seconds(0.6),
      kind: 'splitling',
      mostAlive: 3,
      tossSpeed: 300,
    },
  },
};

const HAZARDS: HazardRows = {
  thorns: {
    name: 'Thorns',
    firstTicks: seconds(3),
    everyTicks: seconds(5.5),
    count: 3,
    spacing: 430,
    scatter: 90,
    patch: {
      id: 'thorns',
      width: 110,
      height: 26,
      warningTicks: seconds(1.1),
      lifeTicks: seconds(2),
      damage: 9,
    },
  },
  wind: {
    name: 'Wind',
    firstTicks: seconds(4),
    everyTicks: seconds(8.5),
    warningTicks: seconds(1.2),
    gustTicks: seconds(4),
    speed: 95,
    tumbleweedTicks: seconds(1.4),
    tumbleweed: {
      id: 'tumbleweed',
      width: 36,
      height: 36,
      warningTicks: seconds(0.7),
      speed: 400,
      damage: 9,
    },
  },
  crumbling: {
    name: 'Crumbling Branches',
    firstTicks: seconds(3.5),
    everyTicks: seconds(3.5),
    goneTicks: seconds(4),
    branch: {
      id: 'branch',
      width: 0,
      height: 20,
      warningTicks: seconds(1.15),
      speed: 520,
      damage: 12,
    },
  },
  icicles: {
    name: 'Icicles',
    firstTicks: seconds(2.5),
    everyTicks: seconds(4),
    count: 5,
    spacing: 190,
    scatter: 50,
    icicle: {
      id: 'icicle',
      width: 22,
      height: 54,
      warningTicks: seconds(0.8),
      speed: 850,
      damage: 11,
    },
  },
};

export const THREATS: ThreatRules = {
  elites: ELITES,
  hazards: HAZARDS,
  firstHazardWave: 2,
  canopyY: 170,
  spite: { id: 'spite', width: 14, height: 14, warningTicks: seconds(0.5), speed: 270, damage: 9 },
};
