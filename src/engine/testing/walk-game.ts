import { playerIdOf } from '../hashes.ts';
import { NO_INPUT } from '../input.ts';
import { createLuck } from '../luck.ts';
import { levelOption, playersOption } from '../options.ts';
import { fraction } from '../random.ts';
import { loadRuleSet } from '../rule-set.ts';
import { advanceRun, startNewRun } from '../run.ts';

export const QUIT = 1;
export const ASK = 2;
export const ANSWER = 4;

/** The least game there can be: players push a dot, which also drifts at random. */
export const walkGame = {
  id: 'walk',
  defaultMode: 'plain',
  modes: {
    plain: {
      ruleSets: { 'plain-1': async () => ({ longestRunTicks: 20_000, compat: {} }) },
      currentRules: 'plain-1',
      isRanked: true,
      options: () => ({ players: playersOption(4), level: levelOption(3) }),
    },
    fancy: {
      ruleSets: {
        'fancy-1': async () => ({ longestRunTicks: 20_000, compat: {} }),
        'fancy-2': async () => ({ longestRunTicks: 20_000, compat: { dealsEveryRun: true } }),
      },
      currentRules: 'fancy-2',
      isRanked: true,
      options: () => ({
        players: playersOption(1),
        level: levelOption(3),
        danger: { kind: 'whole', noun: 'the danger', default: 0, least: 0, most: 10 },
        hero: { kind: 'choice', noun: 'the hero', default: 'plain', choices: ['plain', 'glider'] },
      }),
    },
  },
  toughened: (rules) => rules,
  create: (rules, seeds) => ({
    rules,
    ...createLuck(seeds, rules.compat),
    x: 0,
    phase: 'playing',
    inputs: [],
    events: [],
  }),
  step(state, inputs) {
    state.inputs = inputs;
    state.events = inputs[0].buttons === ASK ? [{ type: 'asked', x: state.x, y: 0 }] : [];
    const [{ buttons }] = inputs;
    if (buttons === QUIT) state.phase = 'over';
    if (buttons === ASK) state.phase = 'choosing';
    if (buttons === ANSWER) state.phase = 'playing';
    for (const input of inputs) state.x += input.moveX + input.aim + fraction(state.random);
  },
  rules: (state) => state.rules,
  events: (state) => state.events,
  phase: (state) => state.phase,
  outcome: (state) => (state.phase === 'over' ? 'lost' : 'unfinished'),
  score: (state) => Math.floor(state.x),
  stage: () => 1,
  fingerprint: (state) => [state.x],
};

export const plainWalk = await loadRuleSet(walkGame);
export const fancyWalk = await loadRuleSet(walkGame, { mode: 'fancy' });

export function startWalk(changes = {}, ruleSet = plainWalk) {
  return startNewRun(ruleSet, {
    playerId: playerIdOf('a'.repeat(32)),
    nonce: 7,
    bot: false,
    ...changes,
  });
}

export function walk(run, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    advanceRun(run, [{ ...NO_INPUT, moveX: Math.sign(Math.sin(tick / 20)), aim: tick / 50 }]);
  }
  return run;
}
