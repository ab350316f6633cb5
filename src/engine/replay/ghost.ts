import type { CommonRules } from '../game.ts';
import type { RuleSet } from '../rule-set.ts';
import { type Run, startRun } from '../run.ts';
import { playOn } from './playback.ts';
import type { Replay } from './replay.ts';

/** So many are played between two questions about the time. */
const TICKS_AT_ONCE = 20;

/**
 * A replay that plays beside a run, tick for tick. It is a second simulation, and is told nothing of
 * that run but its tick, so a pause, a choice or a resume needs no care.
 */
export class Ghost<State = unknown> {
  readonly run: Run<State>;
  private readonly replay: Replay;

  constructor(ruleSet: RuleSet<CommonRules, State>, replay: Replay) {
    this.replay = replay;
    this.run = startRun(ruleSet, replay.setup);
  }

  get hasEnded(): boolean {
    return this.run.ticks === this.replay.ticks;
  }

  /** Returns whether it has got there. Throws an `InputError` if the replay desyncs. */
  catchUp(tick: number, hasTime: () => boolean): boolean {
    const { run, replay } = this;
    const goal = Math.min(tick, replay.ticks);
    while (run.ticks < goal) {
      playOn(run, replay, Math.min(goal, run.ticks + TICKS_AT_ONCE));
      if (!hasTime()) break;
    }
    return run.ticks >= goal;
  }
}
