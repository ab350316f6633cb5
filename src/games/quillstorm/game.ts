import type { Game, Outcome, Phase } from '../../engine/game.ts';
import type { Input } from '../../engine/input.ts';
import { at } from '../../engine/lists.ts';
import { levelOption, type OptionTable, playersOption } from '../../engine/options.ts';
import { createBot } from './bot/index.ts';
import { createMindlessBot } from './bot/mindless.ts';
import type { Rules } from './rules/index.ts';
import { toughened } from './rules/toughened.ts';
import { createState } from './sim/create.ts';
import type { GameEvent } from './sim/events.ts';
import { fingerprint } from './sim/fingerprint.ts';
import type { State } from './sim/state.ts';
import { step } from './sim/step.ts';

/** The level after the last wave is the swarm. */
function options({ waves }: Rules): OptionTable {
  return { players: playersOption(1), level: levelOption(waves.lastWave + 1) };
}

export const quillstorm: Game<Rules, State> = {
  id: 'quillstorm',
  defaultMode: 'standard',
  modes: {
    standard: {
      ruleSets: { 'standard-1': async () => (await import('./rules/v1/index.ts')).STANDARD_RULES },
      currentRules: 'standard-1',
      isRanked: true,
      options,
    },
    endless: {
      ruleSets: { 'endless-1': async () => (await import('./rules/v1/index.ts')).ENDLESS_RULES },
      currentRules: 'endless-1',
      isRanked: true,
      options,
    },
  },

  toughened,
  create: createState,
  step: (state: State, inputs: readonly Input[]): void => step(state, at(inputs, 0)),
  rules: (state: State): Rules => state.rules,
  events: (state: State): readonly GameEvent[] => state.events,
  phase: (state: State): Phase => (state.death ? 'over' : state.offer ? 'choosing' : 'playing'),
  // The swarm has no end, so no run is won.
  outcome: (state: State): Outcome => (state.death ? 'lost' : 'unfinished'),
  score: (state: State): number => state.score,
  stage: (state: State): number => state.wave.number,
  fingerprint,
  createBot,
  createMindlessBot,
};
