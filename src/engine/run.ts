import { type Assists, NO_ASSISTS } from './assists.ts';
import type { Game, Mode, Outcome, Phase, StartOptions } from './game.ts';
import { formatHash, hashNumbers, seedFrom } from './hashes.ts';
import { INPUT_BYTES, type Input, NO_INPUT, readInput, writeInput } from './input.ts';
import { InputError, quote } from './input-error.ts';
import { lookUp } from './lists.ts';
import { CHECKPOINT_TICKS, type Replay, type RunSetup } from './replay/replay.ts';

/** A game in progress, and the record of how it got there. */
export interface Run<State = unknown> {
  readonly game: Game<unknown, State>;
  readonly setup: RunSetup;
  readonly longestTicks: number;
  readonly state: State;
  ticks: number;
  /** The inputs so far, followed by room for more. */
  tape: DataView<ArrayBuffer>;
  readonly checkpoints: number[];
}

export interface RunSummary {
  readonly game: string;
  readonly mode: string;
  readonly rules: string;
  readonly score: number;
  readonly stage: number;
  readonly ticks: number;
  readonly outcome: Outcome;
  readonly hash: string;
}

const FIRST_TAPE_BYTES = 64 * 1024;

export function findMode<Rules>(game: Game<Rules>, name: string): Mode<Rules> {
  const mode = lookUp(game.modes, name);
  if (mode) return mode;
  const known = Object.keys(game.modes).join(', ');
  throw new InputError(`${game.id} has no mode ${quote(name)} (it has ${known})`);
}

function checkOptions(mode: Mode<unknown>, { level, players, custom }: StartOptions): void {
  if (custom !== undefined && !(mode.takesCustomLevel && level === 1)) {
    throw new InputError('this mode and start level take no custom level');
  }
  if (level < 1 || level > mode.lastStartLevel) {
    throw new InputError(`the start level must be from 1 to ${mode.lastStartLevel}, not ${level}`);
  }
  if (players > mode.maxPlayers) {
    throw new InputError(`this mode is for ${mode.maxPlayers} at most, not ${players} players`);
  }
}

export function startRun<State>(game: Game<unknown, State>, setup: RunSetup): Run<State> {
  const mode = findMode(game, setup.mode);
  const rules = lookUp(mode.ruleSets, setup.rules);
  if (rules === undefined) {
    throw new InputError(`the rule set ${quote(setup.rules)} needs a newer version of Tricade`);
  }
  checkOptions(mode, setup.options);

  // The seed depends on the player, so someone else's inputs do not repeat their run.
  const seed = seedFrom(`run ${setup.playerId} ${setup.nonce}`);
  return {
    game,
    setup,
    longestTicks: mode.longestRunTicks,
    state: game.create(setup.assists.tough ? game.toughened(rules) : rules, seed, setup.options),
    ticks: 0,
    tape: new DataView(new ArrayBuffer(FIRST_TAPE_BYTES)),
    checkpoints: [],
  };
}

/** A run that has not been played before, and so takes its mode's current rule set. */
export function startNewRun<State>(
  game: Game<unknown, State>,
  { mode, playerId, nonce, options, bot }: Omit<RunSetup, 'game' | 'rules' | 'assists'>,
  assists: Assists = NO_ASSISTS,
): Run<State> {
  const rules = findMode(game, mode).currentRules;
  return startRun(game, {
    game: game.id,
    mode,
    rules,
    playerId,
    nonce,
    options,
    bot,
    assists,
  });
}

/** Records one tick's inputs and steps the game with them, exactly as they will be read back. */
export function advanceRun(run: Run, inputs: readonly Input[]): void {
  const { players } = run.setup.options;
  const start = run.ticks * players * INPUT_BYTES;
  if (start + players * INPUT_BYTES > run.tape.byteLength) growTape(run);

  const recorded: Input[] = [];
  for (let player = 0; player < players; player++) {
    const offset = start + player * INPUT_BYTES;
    writeInput(run.tape, offset, inputs[player] ?? NO_INPUT);
    recorded.push(readInput(run.tape, offset));
  }

  run.game.step(run.state, recorded);
  run.ticks++;
  if (run.ticks % CHECKPOINT_TICKS === 0) run.checkpoints.push(hashOf(run));
}

function growTape(run: Run): void {
  const larger = new Uint8Array(run.tape.byteLength * 2);
  larger.set(new Uint8Array(run.tape.buffer));
  run.tape = new DataView(larger.buffer);
}

export function isOutOfTime(run: Run): boolean {
  return run.ticks >= run.longestTicks;
}

export function phaseOf(run: Run): Phase {
  return isOutOfTime(run) ? 'over' : run.game.phase(run.state);
}

export function hashOf(run: Run): number {
  return hashNumbers([run.ticks, ...run.game.fingerprint(run.state)]);
}

export function summarise(run: Run): RunSummary {
  const { game, setup, state } = run;
  const outcome = game.outcome(state);
  return {
    game: setup.game,
    mode: setup.mode,
    rules: setup.rules,
    score: game.score(state),
    stage: game.stage(state),
    ticks: run.ticks,
    outcome: outcome === 'unfinished' && isOutOfTime(run) ? 'lost' : outcome,
    hash: formatHash(hashOf(run)),
  };
}

/** A copy of the run so far, which later ticks leave alone. */
export function replayOf(run: Run): Replay {
  const byteCount = run.ticks * run.setup.options.players * INPUT_BYTES;
  return {
    setup: run.setup,
    ticks: run.ticks,
    inputs: new Uint8Array(run.tape.buffer.slice(0, byteCount)),
    checkpoints: [...run.checkpoints],
    hash: hashOf(run),
  };
}
