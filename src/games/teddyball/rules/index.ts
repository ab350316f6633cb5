import type { CommonRules } from '../../../engine/game.ts';
import type { Level } from '../level/level.ts';
import { BOSS_FIGHT, BOSSES, type BossFightRules, type BossRules } from './bosses.ts';
import type { Compat } from './compat.ts';
import { DIFFICULTY, type DifficultyRules } from './difficulty.ts';
import { ENEMIES, type EnemyHabits, type EnemyKind, type EnemyRules, HABITS } from './enemies.ts';
import { PARTS, type PartRules } from './parts.ts';
import { POWER_UPS, type PowerUpRules } from './power-ups.ts';
import { FLOW, type FlowRules, SCORING, type ScoringRules } from './scoring.ts';
import {
  BALL,
  type BallRules,
  MERCY,
  type MercyRules,
  PADDLE,
  type PaddleRules,
  TABLE,
  type TableRules,
} from './table.ts';
import { TWISTS, type TwistRules } from './twists.ts';
import { WORLDS, type World, type WorldId } from './worlds.ts';

/** Every number that the simulation plays by, whatever the level. */
export interface BaseRules {
  readonly table: TableRules;
  readonly paddle: PaddleRules;
  readonly ball: BallRules;
  readonly mercy: MercyRules;
  readonly difficulty: DifficultyRules;
  readonly parts: PartRules;
  readonly enemies: Readonly<Record<EnemyKind, EnemyRules>>;
  readonly habits: EnemyHabits;
  readonly powerUps: PowerUpRules;
  readonly twists: TwistRules;
  readonly bosses: Readonly<Record<WorldId, BossRules>>;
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
  /** Its one level is a player's own, and so has no number to show. */
  readonly isCustom?: boolean;
}

export const BASE_RULES: BaseRules = {
  table: TABLE,
  paddle: PADDLE,
  ball: BALL,
  mercy: MERCY,
  difficulty: DIFFICULTY,
  parts: PARTS,
  enemies: ENEMIES,
  habits: HABITS,
  powerUps: POWER_UPS,
  twists: TWISTS,
  bosses: BOSSES,
  bossFight: BOSS_FIGHT,
  scoring: SCORING,
  flow: FLOW,
  worlds: WORLDS,
};
