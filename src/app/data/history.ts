import { type Signal, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { LargeCollection } from '../../kit/storage/large-collection.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';
import { newestFirst, type PastRun, runNoteShape, surplusOf } from './past-run.ts';

const collection = new LargeCollection<PastRun>({
  key: 'tricade.run',
  schema: z.object({ ...runNoteShape, file: z.instanceof(Uint8Array) }),
  onTrouble: reportTrouble('One of your past runs'),
});

/** The newest first, as of the latest `loadHistory`. */
export const history: Signal<readonly PastRun[] | undefined> = signal(undefined);

/** Reads afresh, since another tab may have added to it. */
export async function loadHistory(): Promise<readonly PastRun[]> {
  const runs = newestFirst(await collection.readAll());
  history.value = runs;
  return runs;
}

export function findPastRun(id: string): Promise<PastRun | undefined> {
  return collection.record(id).read();
}

/** Adds runs, or replaces those of the same ids, and makes room for them. */
export async function keepRuns(...runs: readonly PastRun[]): Promise<void> {
  for (const run of runs) await collection.record(run.id).write(run);
  for (const { id } of surplusOf(await collection.readAll(), Date.now())) {
    await collection.record(id).erase();
  }
  await loadHistory();
}
