import { NO_ASSISTS } from '../assists.ts';
import { playerIdOf } from '../hashes.ts';
import { NO_INPUT } from '../input.ts';
import { createRandom, fraction } from '../random.ts';
import { advanceRun, startRun } from '../run.ts';

export const QUIT = 1;
export const ASK = 2;
export const ANSWER = 4;

/** The least game there can be: players push a dot, which also drifts at random. */
export const walkGame = {
  id: 'walk',
  defaultMode: 'plain',
  modes: {
    plain: {
      ruleSets: { 'plain-1': {} },
      currentRules: 'plain-1',
      longestRunTicks: 20_000,
      lastStartLevel: 3,
      maxPlayers: 2,
      isRanked: true,
    },
  },
  toughened: (rules) => rules,
  create: (_rules, seed) => ({ random: createRandom(seed), x: 0, phase: 'playing', inputs: [] }),
  step(state, inputs) {
    state.inputs = inputs;
    const [{ buttons }] = inputs;
    if (buttons === QUIT) state.phase = 'over';
    if (buttons === ASK) state.phase = 'choosing';
    if (buttons === ANSWER) state.phase = 'playing';
    for (const input of inputs) state.x += input.moveX + input.aim + fraction(state.random);
  },
  phase: (state) => state.phase,
  outcome: (state) => (state.phase === 'over' ? 'lost' : 'unfinished'),
  score: (state) => Math.floor(state.x),
  stage: () => 1,
  fingerprint: (state) => [state.x],
};

export function startWalk(changes = {}) {
  return startRun(walkGame, {
    game: 'walk',
    mode: 'plain',
    rules: 'plain-1',
    playerId: playerIdOf('a'.repeat(32)),
    nonce: 7,
    options: { level: 1, players: 1 },
    bot: false,
    assists: NO_ASSISTS,
    ...changes,
  });
}

export function walk(run, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    advanceRun(run, [{ ...NO_INPUT, moveX: Math.sign(Math.sin(tick / 20)), aim: tick / 50 }]);
  }
  return run;
}
