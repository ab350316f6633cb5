import { NO_ASSISTS } from '../../engine/assists.ts';
import { playerIdOf } from '../../engine/hashes.ts';
import { NO_INPUT } from '../../engine/input.ts';
import { encodeReplay } from '../../engine/replay/file.ts';
import { advanceRun, replayOf, startRun } from '../../engine/run.ts';

export const POINT = 1;
export const WIN = 2;
export const QUIT = 4;

const mode = { longestRunTicks: 1000, lastStartLevel: 3, maxPlayers: 2, isRanked: true };

/** A game in which a test can score what it likes: each press is worth the rule set's points. */
export const tallyGame = {
  id: 'tally',
  defaultMode: 'plain',
  modes: {
    plain: { ...mode, ruleSets: { 'plain-1': 10, 'plain-2': 1 }, currentRules: 'plain-2' },
    other: { ...mode, ruleSets: { 'other-1': 1 }, currentRules: 'other-1' },
    practice: { ...mode, ruleSets: { 'free-1': 1 }, currentRules: 'free-1', isRanked: false },
  },
  toughened: (rules) => rules,
  create: (worth, [luck]) => ({ worth, luck, score: 0, won: false, isOver: false }),
  step(state, [{ buttons }]) {
    if (buttons === POINT) state.score += state.worth;
    if (buttons === WIN) state.won = true;
    if (buttons === QUIT) state.isOver = true;
  },
  phase: (state) => (state.isOver ? 'over' : 'playing'),
  outcome: (state) => (state.won ? 'won' : state.isOver ? 'lost' : 'unfinished'),
  score: (state) => state.score,
  stage: () => 7,
  fingerprint: (state) => [state.luck, state.score],
};

let lastNonce = 0;

/** A replay of one button a tick. No two are the same run. */
export function replayOfPresses(secret, presses, changes = {}) {
  const run = startRun(tallyGame, {
    game: 'tally',
    mode: 'plain',
    rules: 'plain-2',
    playerId: playerIdOf(secret),
    nonce: ++lastNonce,
    options: { level: 1, players: 1 },
    bot: false,
    assists: NO_ASSISTS,
    ...changes,
  });
  for (const buttons of presses) advanceRun(run, [{ ...NO_INPUT, buttons }]);
  return replayOf(run);
}

/** The file of a finished run. */
export function fileScoring(secret, points, changes = {}) {
  return encodeReplay(replayOfPresses(secret, [...Array(points).fill(POINT), QUIT], changes));
}
