import { type Signal, signal } from '@preact/signals';
import type { Run } from '../../engine/run.ts';
import { seconds } from '../../engine/time.ts';
import type { LargeRecord } from '../../kit/storage/large-record.ts';
import { recordResult } from '../data/bests.ts';
import { type Save, saveSlot } from '../data/saves.ts';
import { resultOf, saveOf } from './runs.ts';

const AUTOSAVE_TICKS = seconds(2);
/** A run shorter than this never displaces an abandoned one: R pressed twice loses nothing. */
const WORTH_KEEPING_TICKS = seconds(10);

/** Looks after one game's stored run, and the one that the player last abandoned for another. */
export class RunKeeper {
  readonly saved: Signal<Save | undefined> = signal(undefined);
  readonly abandoned: Signal<Save | undefined> = signal(undefined);
  readonly slot: LargeRecord<Save>;

  constructor(game: string) {
    this.slot = saveSlot(game);
  }

  async load(): Promise<void> {
    this.saved.value = await this.slot.read();
  }

  save(run: Run): void {
    this.saved.value = saveOf(run);
    void this.slot.write(this.saved.value);
  }

  saveIfDue(run: Run): void {
    if (run.ticks - (this.saved.peek()?.replay.ticks ?? 0) >= AUTOSAVE_TICKS) this.save(run);
  }

  /** Makes way for a new run. Returns whether there is now an abandoned one to offer back. */
  abandon(): boolean {
    const leaving = this.saved.value;
    if (leaving && (!this.abandoned.value || leaving.replay.ticks >= WORTH_KEEPING_TICKS)) {
      this.abandoned.value = leaving;
    }
    this.saved.value = undefined;
    return leaving !== undefined;
  }

  /** Returns whether the run is a new best. */
  finish(run: Run): boolean {
    this.saved.value = undefined;
    void this.slot.erase();
    return recordResult(resultOf(run));
  }
}
