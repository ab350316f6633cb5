import type { CommonRules } from '../../../engine/game.ts';
import { minutes } from '../../../engine/time.ts';
import type { Compat } from './compat.ts';
import { EGGS, type EggRules } from './eggs.ts';
import { ENEMIES, type EnemyKind, type EnemyRules, TACTICS, type TacticsRules } from './enemies.ts';
import { EXTRAS, type ExtraRules } from './extras.ts';
import { FLIGHT, type FlightRules } from './flight.ts';
import { ARCADE_SCORING, LIVES, type LifeRules, SCORING, type ScoringRules } from './rewards.ts';
import { ARRIVALS, type ArrivalRules, WAVES, type WaveRules } from './waves.ts';
import { LAYOUTS, type Layout, type LayoutId, WORLD, type WorldRules } from './world.ts';

/** A rule set: every number that the simulation plays by. */
export interface Rules extends CommonRules {
  readonly compat: Compat;
  readonly world: WorldRules;
  readonly layouts: Readonly<Record<LayoutId, Layout>>;
  readonly flight: FlightRules;
  readonly enemies: Readonly<Record<EnemyKind, EnemyRules>>;
  readonly tactics: TacticsRules;
  readonly eggs: EggRules;
  readonly waves: WaveRules;
  readonly arrivals: ArrivalRules;
  readonly scoring: ScoringRules;
  readonly lives: LifeRules;
  readonly extras: ExtraRules | null;
}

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
