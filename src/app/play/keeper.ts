import type { ReadonlySignal } from '@preact/signals';
import type { Run } from '../../engine/run.ts';
import type { Trouble } from '../../kit/storage/stored.ts';
import type { Save } from '../data/saves.ts';

/** What becomes of the runs that a machine plays. */
export interface Keeper {
  readonly saved: ReadonlySignal<Save | undefined>;
  readonly abandoned: ReadonlySignal<Save | undefined>;
  load(): Promise<void>;
  save(run: Run): void;
  saveIfDue(run: Run): void;
  abandon(): boolean;
  swap(): void;
  giveUp(trouble: Trouble): Promise<void>;
  recordProgress(run: Run): void;
  finish(run: Run): boolean;
  dispose(): void;
}
