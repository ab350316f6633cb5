import { type Signal, signal } from '@preact/signals';
import { InputError } from '../../engine/input-error.ts';
import { clamp } from '../../engine/maths.ts';
import type { Run } from '../../engine/run.ts';
import { milliseconds } from '../../engine/time.ts';
import { runFrames } from '../../kit/frame-loop.ts';
import { HUD_TICKS, LONGEST_FRAME_MS, type SessionPhase } from '../../kit/session.ts';
import type { Projector } from '../play/projector.ts';
import type { Reel } from './reel.ts';

export interface Position {
  readonly run: Run;
  readonly ticks: number;
  readonly phase: SessionPhase;
}

/** Winding takes this much of each frame, and the rest shows how far it has got. */
const WIND_MS = 80;
const WIND_TICKS = 200;
/** Faster than this, the sounds would be a din. */
const FASTEST_AUDIBLE = 2;

/** Shows a reel: playing at some speed, paused, or being wound to another tick. */
export class Screening {
  readonly position: Signal<Position>;
  readonly speed: Signal<number> = signal(1);
  /** The tick that it is being wound to. */
  readonly goal: Signal<number | undefined> = signal(undefined);
  /** Why it can go no further, for a replay that desyncs. */
  readonly fault: Signal<string | undefined> = signal(undefined);
  private readonly reel: Reel;
  private readonly projector: Projector;
  private readonly power = new AbortController();
  private isPaused: boolean;
  private owedTicks = 0;

  constructor(reel: Reel, projector: Projector, isPaused: boolean) {
    this.isPaused = isPaused;
    this.reel = reel;
    this.projector = projector;
    this.position = signal({ run: reel.run, ticks: reel.run.ticks, phase: this.phase });
    runFrames((elapsedMs) => this.frame(elapsedMs), this.power.signal);
  }

  /** At the end, it starts again. */
  togglePause(): void {
    const isOver = this.phase === 'over';
    this.isPaused = !isOver && !this.isPaused;
    if (isOver) this.seek(0);
    this.publish();
  }

  seek(tick: number): void {
    const goal = clamp(Math.round(tick), 0, this.reel.replay.ticks);
    this.reel.jumpToward(goal);
    this.goal.value = goal;
    this.fault.value = undefined;
    this.projector.reset();
  }

  skip(ticks: number): void {
    this.seek((this.goal.value ?? this.reel.run.ticks) + ticks);
  }

  /** Pauses, and resolves once any winding has arrived. */
  async stop(): Promise<void> {
    this.isPaused = true;
    this.publish();
    await new Promise<void>((resolve) => {
      const unsubscribe = this.goal.subscribe((goal) => goal === undefined && resolve());
      this.power.signal.addEventListener('abort', unsubscribe);
    });
  }

  dispose(): void {
    this.power.abort();
    this.projector.dispose();
  }

  private get phase(): SessionPhase {
    if (this.reel.isAtEnd || this.fault.value) return 'over';
    return this.isPaused ? 'paused' : 'playing';
  }

  private frame(elapsedMs: number): void {
    const goal = this.goal.value;
    const gameMs = Math.min(elapsedMs, LONGEST_FRAME_MS) * this.speed.value;
    try {
      if (goal !== undefined) this.wind(goal);
      else if (this.phase === 'playing') this.play(gameMs);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault.value = error.message;
      this.goal.value = undefined;
    }

    const { phase } = this;
    const { run } = this.reel;
    const blend = phase === 'over' || goal !== undefined ? 1 : this.owedTicks;
    // On the way there it would bake the art of every level that it passes.
    if (this.goal.value === undefined)
      this.projector.show({ phase, blend, run }, gameMs, undefined);
    const shown = this.position.value;
    const isStale = run.ticks - shown.ticks >= HUD_TICKS || shown.phase !== phase;
    if (isStale || goal !== undefined) this.publish();
  }

  private wind(goal: number): void {
    const { reel } = this;
    const start = performance.now();
    while (reel.run.ticks < goal && performance.now() - start < WIND_MS) {
      reel.playTo(Math.min(goal, reel.run.ticks + WIND_TICKS));
    }
    if (reel.run.ticks >= goal) this.goal.value = undefined;
  }

  private play(gameMs: number): void {
    const { reel } = this;
    this.owedTicks += milliseconds(gameMs);
    for (; this.owedTicks >= 1 && !reel.isAtEnd; this.owedTicks--) {
      reel.playTo(reel.run.ticks + 1);
      this.projector.react(reel.run.state, this.speed.value <= FASTEST_AUDIBLE);
    }
    this.owedTicks %= 1;
  }

  private publish(): void {
    const { run } = this.reel;
    this.position.value = { run, ticks: run.ticks, phase: this.phase };
  }
}
