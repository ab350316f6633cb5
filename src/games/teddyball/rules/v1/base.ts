import type { BaseRules } from '../index.ts';
import { BOSS_FIGHT, BOSSES } from './bosses.ts';
import { DIFFICULTY } from './difficulty.ts';
import { ENEMIES, HABITS } from './enemies.ts';
import { PARTS } from './parts.ts';
import { POWER_UPS } from './power-ups.ts';
import { FLOW, SCORING } from './scoring.ts';
import { BALL, MERCY, PADDLE, TABLE } from './table.ts';
import { TWISTS } from './twists.ts';
import { WORLDS } from './worlds.ts';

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
