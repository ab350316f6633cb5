/** Calls `onFrame` once for each of the screen's frames, until `signal` aborts. */
export function runFrames(onFrame: (elapsedMs: number) => void, signal: AbortSignal): void {
  let previous: number | undefined;

  function frame(now: number): void {
    if (signal.aborted) return;
    onFrame(now - (previous ?? now));
    previous = now;
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}
