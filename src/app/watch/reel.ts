import type { CommonRules } from '../../engine/game.ts';
import { playOn } from '../../engine/replay/playback.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { type Run, startRun } from '../../engine/run.ts';
import { restoreRun, type Snapshot, snapshotOf } from '../../engine/snapshot.ts';
import { seconds } from '../../engine/time.ts';

/** A long run keeps them further apart, which bounds their memory. */
const MOST_KEYFRAMES = 60;
const LEAST_KEYFRAME_TICKS = seconds(20);

/** A replay that can be wound to any tick. Going back starts from a copy of an earlier state. */
export class Reel<State = unknown> {
  readonly replay: Replay;
  readonly run: Run<State>;
  private readonly spacing: number;
  /** The nth is of tick n × `spacing`. Each is made when its tick is first reached. */
  private readonly keyframes: Snapshot[] = [];

  constructor(ruleSet: RuleSet<CommonRules, State>, replay: Replay) {
    this.replay = replay;
    this.run = startRun(ruleSet, replay.setup);
    this.spacing = Math.max(LEAST_KEYFRAME_TICKS, Math.ceil(replay.ticks / MOST_KEYFRAMES));
    this.keepKeyframe();
  }

  get isAtEnd(): boolean {
    return this.run.ticks >= this.replay.ticks;
  }

  /** Throws an `InputError` where the replay desyncs. */
  playTo(tick: number): void {
    while (this.run.ticks < tick && !this.isAtEnd) {
      playOn(this.run, this.replay, Math.min(tick, this.keyframes.length * this.spacing));
      if (this.run.ticks === this.keyframes.length * this.spacing) this.keepKeyframe();
    }
  }

  /** Goes at once to the nearest known state that is not past `tick`. `playTo` does the rest. */
  jumpToward(tick: number): void {
    const index = Math.min(Math.floor(tick / this.spacing), this.keyframes.length - 1);
    const ticks = index * this.spacing;
    const keyframe = this.keyframes[index];
    if (!keyframe || (ticks <= this.run.ticks && this.run.ticks <= tick)) return;
    restoreRun(this.run, keyframe);
  }

  private keepKeyframe(): void {
    this.keyframes.push(snapshotOf(this.run));
  }
}
