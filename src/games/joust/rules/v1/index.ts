/** The first rule sets. They are released, so no value in this folder may change. */
import { minutes } from '../../../../engine/time.ts';
import type { Rules } from '../index.ts';
import { EGGS } from './eggs.ts';
import { ENEMIES, TACTICS } from './enemies.ts';
import { EXTRAS } from './extras.ts';
import { FLIGHT } from './flight.ts';
import { ARCADE_SCORING, LIVES, SCORING } from './rewards.ts';
import { ARRIVALS, WAVES } from './waves.ts';
import { LAYOUTS, WORLD } from './world.ts';

export const CLASSIC_RULES: Rules = {
  world: WORLD,
  layouts: LAYOUTS,
  flight: FLIGHT,
  enemies: ENEMIES,
  tactics: TACTICS,
  eggs: EGGS,
  waves: WAVES,
  arrivals: ARRIVALS,
  scoring: SCORING,
  lives: LIVES,
  extras: null,
  longestRunTicks: minutes(60),
  tough: { extraLifeCount: 4 },
  compat: {},
};

/** The classic game with a gentler start and a safety net. */
export const TUNED_RULES: Rules = {
  ...CLASSIC_RULES,
  waves: {
    ...WAVES,
    baseCount: 1,
    unlocks: { buzzard: 1, knight: 4, shadowLord: 7 },
    easedHatching: { lastWave: 3, ticks: 450 },
    easedBuzzardFlaps: { lastWave: 1, ticks: 65 },
    lastHintWave: 1,
  },
  eggs: { ...EGGS, lockedSpeedScale: 1.15 },
  lives: { ...LIVES, bonusEveryWaves: 5, max: 5 },
  longestRunTicks: minutes(90),
};

export const ARCADE_RULES: Rules = {
  ...CLASSIC_RULES,
  scoring: ARCADE_SCORING,
  lives: { ...LIVES, start: 5, bonusEveryPoints: 20_000 },
  extras: EXTRAS,
  longestRunTicks: minutes(120),
};
