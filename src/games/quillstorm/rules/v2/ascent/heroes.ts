import { degrees } from '../../../../../engine/maths.ts';
import { minutes, seconds } from '../../../../../engine/time.ts';
import type { Hero } from '../../heroes.ts';

export const HEROES: readonly Hero[] = [
  { id: 'plain', name: 'Burr', effects: {}, volleyDamage: 1, extraRerolls: 2 },
  {
    id: 'gleaner',
    name: 'Thrift',
    effects: { maxQuills: 20 },
    volleyDamage: 1,
    ignores: ['regen'],
    gleaning: {
      drop: {
        width: 16,
        height: 16,
        lifeTicks: minutes(60),
        warningTicks: minutes(60),
        magnetRange: 130,
      },
      leastShare: 0.6,
    },
  },
  {
    id: 'roller',
    name: 'Tumble',
    effects: { maxHealth: 25 },
    volleyDamage: 1,
    rolling: {
      speed: 950,
      ticks: seconds(0.3),
      cost: 2,
      damage: 340,
      reach: 22,
      clearance: 60,
      mostExtraTicks: seconds(0.25),
      safeAfterTicks: seconds(0.15),
      restVolleys: 1.8,
      carryShare: 0.3,
      diveAngle: degrees(20),
    },
  },
  {
    id: 'sniper',
    name: 'Needle',
    effects: { maxHealth: 15 },
    volleyDamage: 0.9,
    charging: {
      drawVolleys: 3,
      holdTicks: seconds(0.4),
      damage: 6,
      cost: 3,
      speed: 1.8,
      size: 1.7,
      pierce: 4,
      walkShare: 0.9,
    },
  },
  {
    id: 'mother',
    name: 'Thistle',
    effects: { companions: 3, moveSpeed: -10 },
    volleyDamage: 0.76,
    brooding: { pointAngle: degrees(25), leash: 380, dazeTicks: seconds(2) },
  },
  {
    id: 'glider',
    name: 'Wisp',
    effects: { maxHealth: -50 },
    volleyDamage: 1,
    gliding: { fallSpeed: 90, flaps: 1, airControl: 1, airDamage: 1.2 },
  },
];
