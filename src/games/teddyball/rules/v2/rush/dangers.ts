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
    text: 'Two more enemies fit on a table, and they come a third sooner.',
    scoreFactor: 1.4,
    extraEnemies: 2,
    enemyTicksShare: 0.67,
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
