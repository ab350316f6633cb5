/** Long work, done a moment at a time so that the page keeps its frame rate. */
import { pause } from '../kit/pause.ts';

const SLICE_MS = 8;

/** Calls `step` until it returns that the work is done. Rejects once `signal` aborts. */
export async function inSlices(step: () => boolean, signal?: AbortSignal): Promise<void> {
  do {
    await pause();
    signal?.throwIfAborted();
  } while (!workFor(SLICE_MS, step));
}

/** Returns whether the work is done. */
export function workFor(ms: number, step: () => boolean): boolean {
  const until = performance.now() + ms;
  do {
    if (step()) return true;
  } while (performance.now() < until);
  return false;
}
