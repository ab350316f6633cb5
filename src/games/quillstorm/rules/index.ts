import type { CommonRules } from '../../../engine/game.ts';
import type { AscentRules } from './ascent.ts';
import type { Compat } from './compat.ts';
import type { EnemyCommonRules, EnemyTable } from './enemies.ts';
import type { LootRules } from './loot.ts';
import type { CompanionRules, PlayerRules, QuillRules, ToughRules } from './player.ts';
import type { Upgrade } from './upgrades.ts';
import type { SwarmRules, WaveRules } from './waves.ts';
import type { ArenaRules, WorldRules } from './world.ts';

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
  readonly tough: ToughRules;
  readonly ascent?: AscentRules;
}
