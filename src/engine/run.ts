import { type Assists, NO_ASSISTS } from './assists.ts';
import type { RunEvent } from './events.ts';
import type { CommonRules, Game, Outcome, Phase } from './game.ts';
import { formatHash, hashNumbers } from './hashes.ts';
import type { Changes } from './house/house.ts';
import { copyInput, INPUT_BYTES, type Input, NO_INPUT, readInput, writeInput } from './input.ts';
import { seedsOf } from './luck.ts';
import { type ChosenOptions, checkOptions, completeOptions } from './options.ts';
import { CHECKPOINT_TICKS, checkpointCount, type Replay, type RunSetup } from './replay/replay.ts';
import { optionsOf, type RuleSet } from './rule-set.ts';

/** A game in progress, and the record of how it got there. */
export interface Run<State = unknown> {
  readonly game: Game<CommonRules, State>;
  readonly ruleSet: RuleSet<CommonRules, State>;
  readonly setup: RunSetup;
  /** It changes in place, and is replaced only by `restoreRun`. */
  state: State;
  ticks: number;
  /** The inputs so far, followed by room for more. */
  tape: DataView<ArrayBuffer>;
  /** Like the tape, it may go on past `ticks` in a run that was wound back. */
  readonly checkpoints: number[];
}

/** Told of each tick, once it has been played. It must change nothing of the run. */
export type Observer<State = unknown> = (events: readonly RunEvent[], run: Run<State>) => void;

export interface RunSummary {
  readonly game: string;
  readonly mode: string;
  readonly rules: string;
  readonly score: number;
  readonly stage: number;
  readonly ticks: number;
  readonly outcome: Outcome;
  readonly hash: string;
  /** Of a duel: the players who have won, from 1. */
  readonly winners?: readonly number[];
  readonly houseRules?: Changes;
}

/** A setup that need name only what differs from the defaults. */
export interface NewRun
  extends Pick<RunSetup, 'playerId' | 'nonce' | 'bot' | 'deal' | 'owners' | 'costumes'> {
  readonly options?: ChosenOptions;
  readonly assists?: Assists;
}

const FIRST_TAPE_BYTES = 64 * 1024;

/** `ruleSet` is the one that `setup` names. Throws an `InputError` for options that it lacks. */
export function startRun<State>(ruleSet: RuleSet<CommonRules, State>, setup: RunSetup): Run<State> {
  const { game } = ruleSet;
  if (ruleSet.house?.text !== setup.houseRules) throw new Error('The run has other house rules.');
  checkOptions(optionsOf(ruleSet), setup.options);
  const rules = setup.assists.tough ? game.toughened(ruleSet.rules) : ruleSet.rules;
  return {
    game,
    ruleSet,
    setup,
    state: game.create(rules, seedsOf(setup), setup.options),
    ticks: 0,
    tape: new DataView(new ArrayBuffer(FIRST_TAPE_BYTES)),
    checkpoints: [],
  };
}

export function startNewRun<State>(
  ruleSet: RuleSet<CommonRules, State>,
  { playerId, nonce, options = {}, bot, assists = NO_ASSISTS, deal, owners, costumes }: NewRun,
): Run<State> {
  return startRun(ruleSet, {
    game: ruleSet.game.id,
    mode: ruleSet.mode,
    rules: ruleSet.name,
    playerId,
    nonce,
    options: completeOptions(optionsOf(ruleSet), options),
    bot,
    assists,
    ...(ruleSet.house && { houseRules: ruleSet.house.text }),
    ...(deal !== undefined && { deal }),
    ...(owners !== undefined && { owners }),
    ...(costumes !== undefined && { costumes }),
  });
}

/** Records one tick's inputs and steps the game with them, exactly as they will be read back. */
export function advanceRun<State>(
  run: Run<State>,
  inputs: readonly Input[],
  observe?: Observer<State>,
): void {
  const { players } = run.setup.options;
  const start = run.ticks * players * INPUT_BYTES;
  makeRoom(run, start + players * INPUT_BYTES);
  for (let player = 0; player < players; player++) {
    writeInput(run.tape, start + player * INPUT_BYTES, inputs[player] ?? NO_INPUT);
  }
  playRecordedTick(run, observe);
}

/** Records the inputs that another tape holds for the ticks to come, for `playRecordedTick`. */
export function recordAhead(run: Run, tape: DataView, untilTick: number): void {
  const tickBytes = run.setup.options.players * INPUT_BYTES;
  const end = Math.ceil(untilTick) * tickBytes;
  makeRoom(run, end);
  for (let offset = run.ticks * tickBytes; offset < end; offset += INPUT_BYTES) {
    copyInput(tape, run.tape, offset);
  }
}

export function playRecordedTick<State>(run: Run<State>, observe?: Observer<State>): void {
  run.game.step(run.state, inputsAt(run.tape, run.setup.options.players, run.ticks));
  run.ticks++;
  if (run.ticks % CHECKPOINT_TICKS === 0) {
    run.checkpoints[checkpointCount(run.ticks) - 1] = hashOf(run);
  }
  observe?.(run.game.events(run.state), run);
}

/** Those that a tape holds for a tick, from 0. */
export function inputsAt(tape: DataView, players: number, tick: number): Input[] {
  // An empty list would take room for many at its first push.
  const inputs = [readInput(tape, tick * players * INPUT_BYTES)];
  for (let player = 1; player < players; player++) {
    inputs.push(readInput(tape, (tick * players + player) * INPUT_BYTES));
  }
  return inputs;
}

function makeRoom(run: Run, byteCount: number): void {
  if (byteCount <= run.tape.byteLength) return;
  const larger = new Uint8Array(Math.max(byteCount, run.tape.byteLength * 2));
  larger.set(new Uint8Array(run.tape.buffer));
  run.tape = new DataView(larger.buffer);
}

export function isOutOfTime(run: Run): boolean {
  return run.ticks >= run.ruleSet.rules.longestRunTicks;
}

/** Whether its house rules have put more in play than a run may have. */
export function isOverrun({ ruleSet, state }: Run): boolean {
  return ruleSet.house?.isOverrun(state) ?? false;
}

function isCutShort(run: Run): boolean {
  return isOutOfTime(run) || isOverrun(run);
}

export function phaseOf(run: Run): Phase {
  return isCutShort(run) ? 'over' : run.game.phase(run.state);
}

export function hashOf(run: Run): number {
  return hashNumbers([run.ticks, ...run.game.fingerprint(run.state)]);
}

export function summarise(run: Run): RunSummary {
  const { game, setup, state } = run;
  const outcome = game.outcome(state);
  const winners = game.winners?.(state)?.map((seat) => seat + 1);
  return {
    game: setup.game,
    mode: setup.mode,
    rules: setup.rules,
    score: game.score(state),
    stage: game.stage(state),
    ticks: run.ticks,
    outcome: outcome === 'unfinished' && isCutShort(run) ? 'lost' : outcome,
    hash: formatHash(hashOf(run)),
    ...(winners && { winners }),
    ...(setup.houseRules && { houseRules: JSON.parse(setup.houseRules) }),
  };
}

/** A copy of the run so far, which later ticks leave alone. */
export function replayOf(run: Run): Replay {
  const byteCount = run.ticks * run.setup.options.players * INPUT_BYTES;
  return {
    setup: run.setup,
    ticks: run.ticks,
    inputs: new Uint8Array(run.tape.buffer.slice(0, byteCount)),
    checkpoints: run.checkpoints.slice(0, checkpointCount(run.ticks)),
    hash: hashOf(run),
  };
}
