import { batch, type Signal, signal } from '@preact/signals';
import { startBotRun } from '../../engine/bots/bot-run.ts';
import { SKILLS } from '../../engine/bots/limits.ts';
import type { Costume } from '../../engine/costume.ts';
import type { Input } from '../../engine/input.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import type { Run } from '../../engine/run.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { runFrames } from '../../kit/frame-loop.ts';
import {
  type Driver,
  HUD_TICKS,
  Session,
  type SessionPhase,
  type Stepper,
} from '../../kit/session.ts';
import { freshNonce } from '../data/identity.ts';
import { botInputs, type InputSource } from './inputs.ts';
import type { Keeper, RunEnding } from './keeper.ts';
import type { Projector } from './projector.ts';
import type { Race } from './race.ts';

/** A run as the screens last heard of it. */
export interface Running {
  readonly run: Run;
  readonly phase: SessionPhase;
  readonly ticks: number;
  /** Once it is over. */
  readonly ending: RunEnding | undefined;
  /** The player has come back to its results. */
  readonly isRevisited?: boolean;
}

/** What a run is played with. */
export interface Play {
  readonly inputs: InputSource;
  readonly keeper: Keeper;
}

/** What a bot plays while no run is on. */
export interface Demo {
  readonly ruleSet: RuleSet;
  readonly level: number;
  /** The player's own, so that a run finds its art already baked. */
  readonly costumes?: readonly Costume[];
}

const NO_DRIVER: Driver<unknown> = { readInputs: () => [], choosesItself: false };

/**
 * One game, switched on. It plays and shows the run that it is handed, or else a demo, and knows
 * neither where that run's inputs come from nor what becomes of it.
 */
export class Machine {
  /** Nothing while the demo plays, or the machine waits. */
  readonly running: Signal<Running | undefined> = signal(undefined);
  /** While that run has a ghost. */
  readonly race: Signal<Race | undefined> = signal(undefined);
  readonly projector: Projector;
  private readonly demo: Demo;
  private readonly power = new AbortController();
  private session: Stepper | undefined;
  private play: Play | undefined;
  /** The last that its keeper was told is over. */
  private finished: Stepper | undefined;

  constructor(projector: Projector, demo: Demo) {
    this.projector = projector;
    this.demo = demo;
    runFrames((elapsedMs) => this.frame(elapsedMs), this.power.signal);
  }

  /** Aborts when the machine is switched off. */
  get whileOn(): AbortSignal {
    return this.power.signal;
  }

  /** Those of the run that is on. */
  get inputs(): InputSource | undefined {
    return this.play?.inputs;
  }

  get isPlaying(): boolean {
    return this.play !== undefined && this.session?.phase === 'playing' && !this.session.isResting;
  }

  start(run: Run, play: Play, { isPaused = false } = {}): void {
    const { inputs } = play;
    const session = new Session(run, inputs.driverFor(run), (state) => {
      this.projector.react(state, true);
      inputs.feel?.(state);
    });
    session.paused = isPaused;
    this.host(session, play);
  }

  /** For a run that something else steps. */
  host(session: Stepper, play: Play): void {
    this.setPaused(true);
    this.projector.reset();
    this.play = play;
    this.session = session;
    this.publish();
  }

  /** Leaves the run to its keeper, and the picture as it is. */
  wait(): void {
    this.setPaused(true);
    this.play = undefined;
    this.session = undefined;
    this.running.value = undefined;
  }

  /** A demo that is already playing goes on. */
  showDemo(): void {
    if (this.running.peek()) this.wait();
    this.session ??= this.startDemo();
  }

  /** Shows a finished run again. It has no keeper now, so nothing is filed or credited twice. */
  revisit(results: Running): void {
    this.wait();
    this.projector.reset();
    this.session = new Session(results.run, NO_DRIVER, () => undefined);
    this.running.value = { ...results, isRevisited: true };
  }

  setPaused(paused: boolean): void {
    if (!this.play || !this.session) return;
    this.session.paused = paused;
    this.publish();
  }

  choose(inputs: readonly Input[]): void {
    this.session?.choose(inputs);
    this.publish();
  }

  /** Plays a scene through at once. Its ticks are recorded like any others. */
  skipWhile(goesOn: (state: unknown) => boolean): void {
    const { session } = this;
    while (session?.phase === 'playing' && goesOn(session.run.state))
      session.frame(TICK_SECONDS * 1000);
    this.publish();
  }

  dispose(): void {
    this.setPaused(true);
    this.power.abort();
    this.projector.dispose();
  }

  private startDemo(): Session<unknown> {
    const { ruleSet, level, costumes } = this.demo;
    const limits = SKILLS.expert;
    const { run } = startBotRun(ruleSet, {
      limits,
      nonce: freshNonce(),
      options: { level },
      costumes,
    });
    this.projector.reset();
    return new Session(run, botInputs(limits).driverFor(run), (state) =>
      this.projector.react(state, false),
    );
  }

  private frame(elapsedMs: number): void {
    // A gamepad's press may pause or leave the run, so this comes first.
    this.play?.inputs.poll?.(() => this.isPlaying);
    if (!this.running.peek() && this.session?.phase === 'over') this.session = this.startDemo();
    const { session } = this;
    if (!session) return;

    session.frame(elapsedMs);
    this.race.peek()?.follow(session);
    const pointer = this.isPlaying ? this.play?.inputs.pointer : undefined;
    this.projector.show(session, elapsedMs * session.pace, pointer);
    this.publish();
  }

  /** Tells the screens, and the keeper, what has changed in the run. */
  private publish(): void {
    const { session, play } = this;
    if (!session || !play || session.isSpoilt) return;
    const { run, phase } = session;
    const shown = this.running.peek();
    const isSamePhase = shown?.run === run && shown.phase === phase;
    if (isSamePhase && run.ticks - shown.ticks < (phase === 'playing' ? HUD_TICKS : 1)) return;

    batch(() => {
      if (phase === 'over') return this.finish(session, play.keeper);
      if (phase === 'playing' && isSamePhase) play.keeper.follow(run);
      else play.keeper.rest(run);
      this.running.value = { run, phase, ticks: run.ticks, ending: undefined };
    });
  }

  /** The screens hear that a run is over only together with its ending. */
  private finish(session: Stepper, keeper: Keeper): void {
    if (this.finished === session) return;
    this.finished = session;
    const { run } = session;
    const show = (ending: RunEnding | undefined): void => {
      if (this.session !== session) return;
      this.running.value = { run, phase: 'over', ticks: run.ticks, ending };
    };
    const ending = keeper.finish(run);
    if (ending instanceof Promise) void ending.then(show);
    else show(ending);
  }
}
