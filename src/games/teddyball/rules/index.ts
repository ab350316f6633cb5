import type { CommonRules } from '../../../engine/game.ts';
import type { Level } from '../level/level.ts';
import type { Bosses, BossFightRules } from './bosses.ts';
import type { Compat } from './compat.ts';
import type { DifficultyRules } from './difficulty.ts';
import type { Enemies, EnemyHabits } from './enemies.ts';
import type { PartRules } from './parts.ts';
import type { PowerUpRules } from './power-ups.ts';
import type { RushRules } from './rush.ts';
import type { FlowRules, ScoringRules } from './scoring.ts';
import type { BallRules, MercyRules, PaddleRules, TableRules } from './table.ts';
import type { TwistRules } from './twists.ts';
import type { World } from './worlds.ts';

/** Every number that the simulation plays by, whatever the level. */
export interface BaseRules {
  readonly table: TableRules;
  readonly paddle: PaddleRules;
  readonly ball: BallRules;
  readonly mercy: MercyRules;
  readonly difficulty: DifficultyRules;
  readonly parts: PartRules;
  readonly enemies: Enemies;
  readonly habits: EnemyHabits;
  readonly powerUps: PowerUpRules;
  readonly twists: TwistRules;
  readonly bosses: Bosses;
  readonly bossFight: BossFightRules;
  readonly scoring: ScoringRules;
  readonly flow: FlowRules;
  readonly worlds: readonly World[];
}

/** A rule set. */
export interface Rules extends BaseRules, CommonRules {
  readonly compat: Compat;
  readonly levels: readonly Level[];
  /** One for each world, played after its boss. */
  readonly bonusStages: readonly Level[];
  /** Whether a run goes on to the next level, with the paddle as it is. */
  readonly carriesOn: boolean;
  /** With the toughness assist, lost balls, enemies and bosses cost this share of what they would. */
  readonly tough: { readonly harmShare: number };
  /** Its one level is a player's own, and so has no number to show. */
  readonly isCustom?: boolean;
  /** With it, the levels are only what a run's tables are made from. */
  readonly rush?: RushRules;
}

/** The text of one of a version's levels. */
export interface LevelFile {
  /** Such as `levels/003-heart.txt`. */
  readonly file: string;
  readonly text: string;
}
