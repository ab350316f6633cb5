import type { CommonRules } from '../game.ts';
import { InputError } from '../input-error.ts';
import type { RuleSet } from '../rule-set.ts';
import {
  hashOf,
  type Observer,
  phaseOf,
  playRecordedTick,
  type Run,
  recordAhead,
  startRun,
} from '../run.ts';
import { CHECKPOINT_TICKS, checkpointCount, type Replay } from './replay.ts';

/** Plays a replay from its start. The run can go on from there, which is how a save resumes. */
export function playWhole<State>(
  ruleSet: RuleSet<CommonRules, State>,
  replay: Replay,
  observe?: Observer<State>,
): Run<State> {
  const run = startRun(ruleSet, replay.setup);
  playOn(run, replay, replay.ticks, observe);
  return run;
}

/** Brings a run made from `replay.setup` up to `untilTick`, and throws where the two part ways. */
export function playOn<State>(
  run: Run<State>,
  replay: Replay,
  untilTick: number,
  observe?: Observer<State>,
): void {
  const lastTick = Math.min(untilTick, replay.ticks);
  recordAhead(run, tapeOf(replay), lastTick);

  while (run.ticks < lastTick) {
    if (phaseOf(run) === 'over') {
      throw new InputError(`the replay goes on past the run's end at tick ${run.ticks}`);
    }
    playRecordedTick(run, observe);

    const latest = checkpointCount(run.ticks) - 1;
    if (
      run.ticks % CHECKPOINT_TICKS === 0 &&
      run.checkpoints[latest] !== replay.checkpoints[latest]
    ) {
      throw desync(run.ticks - CHECKPOINT_TICKS, run.ticks);
    }
  }

  if (run.ticks === replay.ticks && hashOf(run) !== replay.hash) {
    throw desync(checkpointCount(run.ticks) * CHECKPOINT_TICKS, run.ticks);
  }
}

export function tapeOf({ inputs }: Replay): DataView {
  return new DataView(inputs.buffer, inputs.byteOffset, inputs.byteLength);
}

function desync(fromTick: number, toTick: number): InputError {
  return new InputError(`the replay desyncs between ticks ${fromTick} and ${toTick}`);
}
