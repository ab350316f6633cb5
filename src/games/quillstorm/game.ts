import type { Game, Outcome, Phase } from '../../engine/game.ts';
import type { Input } from '../../engine/input.ts';
import { at } from '../../engine/lists.ts';
import { minutes } from '../../engine/time.ts';
import { createBot } from './bot/index.ts';
import { ENDLESS_RULES, type Rules, STANDARD_RULES } from './rules/index.ts';
import { toughened } from './rules/toughened.ts';
import { createState } from './sim/create.ts';
import { fingerprint } from './sim/fingerprint.ts';
import type { State } from './sim/state.ts';
import { step } from './sim/step.ts';

export const quillstorm: Game<Rules, State> = {
  id: 'quillstorm',
  defaultMode: 'standard',
  modes: {
    standard: {
      ruleSets: { 'standard-1': STANDARD_RULES },
      currentRules: 'standard-1',
      longestRunTicks: minutes(60),
      lastStartLevel: STANDARD_RULES.waves.lastWave + 1,
      maxPlayers: 1,
      isRanked: true,
    },
    endless: {
      ruleSets: { 'endless-1': ENDLESS_RULES },
      currentRules: 'endless-1',
      longestRunTicks: minutes(120),
      lastStartLevel: ENDLESS_RULES.waves.lastWave + 1,
      maxPlayers: 1,
      isRanked: true,
    },
  },

  toughened,
  create: createState,
  step: (state: State, inputs: readonly Input[]): void => step(state, at(inputs, 0)),
  phase: (state: State): Phase => (state.death ? 'over' : state.offer ? 'choosing' : 'playing'),
  // The swarm has no end, so no run is won.
  outcome: (state: State): Outcome => (state.death ? 'lost' : 'unfinished'),
  score: (state: State): number => state.score,
  stage: (state: State): number => state.wave.number,
  fingerprint,
  createBot,
};
