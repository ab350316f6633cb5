import type { Danger } from '../../rush.ts';

export const DANGERS: readonly Danger[] = [
  {
    id: 'hardBargain',
    name: 'Hard Bargain',
    text: 'Every perk and reroll costs 6 px more.',
    scoreFactor: 1.2,
    extraCost: 6,
  },
  {
    id: 'gatecrashers',
    name: 'Gatecrashers',
    text: 'Enemies come a third sooner, two more at a time, and move twice as fast.',
    scoreFactor: 1.4,
    extraEnemies: 2,
    enemyTicksShare: 0.67,
    enemyPace: 2,
  },
  {
    id: 'earlyBedtime',
    name: 'Early Bedtime',
    text: 'Par is a quarter shorter, and so overtime comes sooner.',
    scoreFactor: 1.7,
    parShare: 0.75,
  },
  {
    id: 'toughCookies',
    name: 'Tough Cookies',
    text: 'Bricks are half as tough again.',
    scoreFactor: 2,
    hitsShare: 1.5,
  },
  {
    id: 'quicksilver',
    name: 'Quicksilver',
    text: 'The ball is a third faster.',
    scoreFactor: 2.5,
    ballPace: 1.33,
  },
];
