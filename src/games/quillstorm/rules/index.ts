import type { CommonRules } from '../../../engine/game.ts';
import { minutes } from '../../../engine/time.ts';
import type { Compat } from './compat.ts';
import { ENEMIES, ENEMY_COMMON, type EnemyCommonRules, type EnemyTable } from './enemies.ts';
import { LOOT, type LootRules } from './loot.ts';
import {
  COMPANIONS,
  type CompanionRules,
  PLAYER,
  type PlayerRules,
  QUILLS,
  type QuillRules,
} from './player.ts';
import { UPGRADES, type Upgrade } from './upgrades.ts';
import { SWARM, type SwarmRules, WAVES, type WaveRules } from './waves.ts';
import { ARENAS, type ArenaRules, WORLD, type WorldRules } from './world.ts';

/** A rule set: every number that the simulation plays by. */
export interface Rules extends CommonRules {
  readonly compat: Compat;
  readonly world: WorldRules;
  readonly arenas: ArenaRules;
  readonly player: PlayerRules;
  readonly quills: QuillRules;
  readonly companions: CompanionRules;
  readonly enemies: EnemyTable;
  readonly enemyCommon: EnemyCommonRules;
  readonly waves: WaveRules;
  readonly swarm: SwarmRules;
  readonly loot: LootRules;
  readonly upgrades: readonly Upgrade[];
}

export const STANDARD_RULES: Rules = {
  world: WORLD,
  arenas: ARENAS,
  player: PLAYER,
  quills: QUILLS,
  companions: COMPANIONS,
  enemies: ENEMIES,
  enemyCommon: ENEMY_COMMON,
  waves: { ...WAVES, lastWave: 20 },
  swarm: SWARM,
  loot: LOOT,
  upgrades: UPGRADES,
  longestRunTicks: minutes(60),
  compat: {},
};

export const ENDLESS_RULES: Rules = {
  ...STANDARD_RULES,
  waves: { ...WAVES, lastWave: 50 },
  longestRunTicks: minutes(120),
};
