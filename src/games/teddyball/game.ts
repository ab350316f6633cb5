import type { Game, Mode, Outcome, Phase, StartOptions } from '../../engine/game.ts';
import type { Seed } from '../../engine/random.ts';
import { minutes } from '../../engine/time.ts';
import { createBot } from './bot/index.ts';
import { withCustomLevel } from './rules/custom.ts';
import { BASE_RULES, type Rules } from './rules/index.ts';
import { BONUS_STAGES, LEVELS } from './rules/levels.ts';
import { toughened } from './rules/toughened.ts';
import { createState } from './sim/create.ts';
import { fingerprint } from './sim/fingerprint.ts';
import type { State } from './sim/state.ts';
import { step } from './sim/step.ts';

const CAMPAIGN_RULES: Rules = {
  ...BASE_RULES,
  levels: LEVELS,
  bonusStages: BONUS_STAGES,
  carriesOn: false,
};

const CAMPAIGN: Mode<Rules> = {
  ruleSets: { 'campaign-1': CAMPAIGN_RULES },
  currentRules: 'campaign-1',
  longestRunTicks: minutes(20),
  lastStartLevel: LEVELS.length,
  maxPlayers: 1,
  isRanked: false,
  takesCustomLevel: true,
};

const MARATHON: Mode<Rules> = {
  ruleSets: { 'marathon-1': { ...CAMPAIGN_RULES, carriesOn: true } },
  currentRules: 'marathon-1',
  longestRunTicks: minutes(240),
  lastStartLevel: LEVELS.length,
  maxPlayers: 1,
  isRanked: true,
};

export const teddyball: Game<Rules, State> = {
  id: 'teddyball',
  defaultMode: 'campaign',
  modes: { campaign: CAMPAIGN, marathon: MARATHON },

  toughened,
  create: (rules: Rules, seed: Seed, options: StartOptions): State =>
    createState(
      options.custom === undefined ? rules : withCustomLevel(rules, options.custom),
      seed,
      options,
    ),
  step,
  phase: (state: State): Phase => (state.ending ? 'over' : 'playing'),
  outcome: (state: State): Outcome => (state.won ? 'won' : state.ending ? 'lost' : 'unfinished'),
  score: (state: State): number => state.score,
  stage: (state: State): number => state.number,
  fingerprint,
  createBot,
};
