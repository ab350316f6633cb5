import { createFrameClock } from './frame-clock.ts';
import { halt } from './halt.ts';

/** Calls `onFrame` once for each of the screen's frames, until `signal` aborts or it throws. */
export function runFrames(onFrame: (elapsedMs: number) => void, signal: AbortSignal): void {
  const elapsedAt = createFrameClock();

  function frame(now: number): void {
    if (signal.aborted) return;
    try {
      onFrame(elapsedAt(now));
    } catch (error) {
      halt(error);
      throw error;
    }
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}
