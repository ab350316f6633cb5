import type { Game, Mode, Outcome, Phase } from '../../engine/game.ts';
import { minutes } from '../../engine/time.ts';
import { createBot } from './bot/index.ts';
import { ARCADE_RULES, CLASSIC_RULES, type Rules, TUNED_RULES } from './rules/index.ts';
import { toughened } from './rules/toughened.ts';
import { createState } from './sim/create.ts';
import { fingerprint } from './sim/fingerprint.ts';
import { totalScore } from './sim/queries.ts';
import type { State } from './sim/state.ts';
import { step } from './sim/step.ts';

const TUNED: Mode<Rules> = {
  ruleSets: { 'tuned-1': TUNED_RULES },
  currentRules: 'tuned-1',
  longestRunTicks: minutes(90),
  lastStartLevel: TUNED_RULES.waves.table.length,
  maxPlayers: 1,
  isRanked: true,
};

const CLASSIC: Mode<Rules> = {
  ruleSets: { 'classic-1': CLASSIC_RULES },
  currentRules: 'classic-1',
  longestRunTicks: minutes(60),
  lastStartLevel: CLASSIC_RULES.waves.table.length,
  maxPlayers: 1,
  isRanked: true,
};

const ARCADE: Mode<Rules> = {
  ruleSets: { 'arcade-1': ARCADE_RULES },
  currentRules: 'arcade-1',
  longestRunTicks: minutes(120),
  lastStartLevel: ARCADE_RULES.waves.table.length,
  maxPlayers: 2,
  isRanked: true,
};

export const joust: Game<Rules, State> = {
  id: 'joust',
  defaultMode: 'tuned',
  modes: { tuned: TUNED, classic: CLASSIC, arcade: ARCADE },

  toughened,
  create: createState,
  step,
  phase: (state: State): Phase => (state.ending ? 'over' : state.choosing ? 'choosing' : 'playing'),
  outcome: (state: State): Outcome => (state.won ? 'won' : state.ending ? 'lost' : 'unfinished'),
  score: totalScore,
  stage: (state: State): number => state.wave.number,
  fingerprint,
  createBot,
};
