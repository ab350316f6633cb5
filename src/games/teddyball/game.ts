import type { Game, Mode, Outcome, Phase } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import type { Seeds } from '../../engine/luck.ts';
import {
  CUSTOM_LEVEL_OPTION,
  levelOption,
  playersOption,
  type StartOptions,
} from '../../engine/options.ts';
import { createBot } from './bot/index.ts';
import { createMindlessBot } from './bot/mindless.ts';
import { withCustomLevel } from './rules/custom.ts';
import type { Rules } from './rules/index.ts';
import { toughened } from './rules/toughened.ts';
import { createState } from './sim/create.ts';
import type { GameEvent } from './sim/events.ts';
import { fingerprint } from './sim/fingerprint.ts';
import type { State } from './sim/state.ts';
import { step } from './sim/step.ts';

const CAMPAIGN: Mode<Rules> = {
  ruleSets: {
    'campaign-2': async () => (await import('./rules/v2/index.ts')).CAMPAIGN_RULES,
    'campaign-1': async () => (await import('./rules/v1/index.ts')).CAMPAIGN_RULES,
  },
  currentRules: 'campaign-2',
  isRanked: true,
  levelBoards: 100,
  options: ({ levels }) => ({
    players: playersOption(1),
    level: { ...levelOption(levels.length), unranked: undefined },
    custom: CUSTOM_LEVEL_OPTION,
  }),
};

const MARATHON: Mode<Rules> = {
  ruleSets: {
    'marathon-2': async () => (await import('./rules/v2/index.ts')).MARATHON_RULES,
    'marathon-1': async () => (await import('./rules/v1/index.ts')).MARATHON_RULES,
  },
  currentRules: 'marathon-2',
  isRanked: true,
  options: ({ levels }) => ({ players: playersOption(1), level: levelOption(levels.length) }),
};

function create(rules: Rules, seeds: Seeds, options: StartOptions): State {
  const { custom, level } = options;
  if (custom === undefined) return createState(rules, seeds, options);
  if (level !== 1) throw new InputError(`a custom level takes no start level, such as ${level}`);
  return createState(withCustomLevel(rules, custom), seeds, options);
}

export const teddyball: Game<Rules, State> = {
  id: 'teddyball',
  defaultMode: 'campaign',
  modes: { campaign: CAMPAIGN, marathon: MARATHON },

  toughened,
  create,
  step,
  rules: (state: State): Rules => state.rules,
  events: (state: State): readonly GameEvent[] => state.events,
  phase: (state: State): Phase => (state.ending ? 'over' : 'playing'),
  outcome: (state: State): Outcome => (state.won ? 'won' : state.ending ? 'lost' : 'unfinished'),
  score: (state: State): number => state.score,
  stage: (state: State): number => state.number,
  fingerprint,
  createBot,
  createMindlessBot,
};
