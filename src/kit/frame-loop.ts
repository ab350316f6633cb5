import { halt } from './halt.ts';

/** Calls `onFrame` once for each of the screen's frames, until `signal` aborts or it throws. */
export function runFrames(onFrame: (elapsedMs: number) => void, signal: AbortSignal): void {
  let previous: number | undefined;

  function frame(now: number): void {
    if (signal.aborted) return;
    try {
      onFrame(now - (previous ?? now));
    } catch (error) {
      halt(error);
      throw error;
    }
    previous = now;
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}
