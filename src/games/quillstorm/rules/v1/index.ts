/** The first rule sets. They are released, so no value in this folder may change. */
import { minutes } from '../../../../engine/time.ts';
import type { Rules } from '../index.ts';
import { ENEMIES, ENEMY_COMMON } from './enemies.ts';
import { LOOT } from './loot.ts';
import { COMPANIONS, PLAYER, QUILLS } from './player.ts';
import { UPGRADES } from './upgrades.ts';
import { SWARM, WAVES } from './waves.ts';
import { ARENAS, WORLD } from './world.ts';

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
  tough: { damageShare: 0.5 },
  compat: {},
};

export const ENDLESS_RULES: Rules = {
  ...STANDARD_RULES,
  waves: { ...WAVES, lastWave: 50 },
  longestRunTicks: minutes(120),
};
