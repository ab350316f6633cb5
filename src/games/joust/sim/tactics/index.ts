import type { TacticId, TacticsRules } from '../../rules/enemies.ts';
import type { Enemy, Player, State } from '../state.ts';
import { pursue } from './pursue.ts';
import { swoop } from './swoop.ts';
import { wander } from './wander.ts';

export interface Tactic {
  decide(state: State, enemy: Enemy, prey: Player): void;
  /** How far under its prey a hunter usually flies, which a player learns, and so does the bot. */
  usualDepth?(tactics: TacticsRules): number;
}

export const TACTICS: Readonly<Record<TacticId, Tactic>> = {
  wander: { decide: wander },
  pursue: { decide: pursue, usualDepth: ({ knightDepth }) => knightDepth },
  swoop: { decide: swoop, usualDepth: ({ lordAdvantage }) => -lordAdvantage },
};
