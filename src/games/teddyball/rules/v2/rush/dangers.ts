import type { Danger } from '../../rush.ts';

export const DANGERS: readonly Danger[] = [
  {
    id: 'hardBargain',
    name: 'Hard Bargain',
    text: 'Every perk and reroll costs 5 px more.',
    scoreFactor: 1.2,
    extraCost: 5,
  },
  {
    id: 'gatecrashers',
    name: 'Gatecrashers',
    text: 'Enemies come a third sooner, two more at a time, and move half as fast again.',
    scoreFactor: 1.4,
    extraEnemies: 2,
    enemyTicksShare: 0.67,
    enemyPace: 1.5,
  },
  {
    id: 'earlyBedtime',
    name: 'Early Bedtime',
    text: 'Par is a fifth shorter, and so overtime comes sooner.',
    scoreFactor: 1.7,
    parShare: 0.8,
  },
  {
    id: 'toughCookies',
    name: 'Tough Cookies',
    text: 'Bricks are two fifths tougher.',
    scoreFactor: 2,
    hitsShare: 1.4,
  },
  {
    id: 'quicksilver',
    name: 'Quicksilver',
    text: 'The ball is a third faster.',
    scoreFactor: 2.5,
    ballPace: 1.33,
  },
];
