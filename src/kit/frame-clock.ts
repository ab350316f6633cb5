/** A clock is coarse once this many steps in a row have each lasted this many frames. */
const STEPS_TO_BE_SURE = 3;
const FRAMES_A_COARSE_STEP = 3;

/**
 * Turns frames' timestamps into the time that each frame should show. Against fingerprinting, some
 * browsers round them to 100 ms: such a step is then spread over as many frames as the last took.
 */
export function createFrameClock(): (now: number) => number {
  let previous: number | undefined;
  let frames = 0;
  let coarseSteps = 0;
  let owedMs = 0;
  let shareMs = 0;

  return (now: number): number => {
    const step = now - (previous ?? now);
    previous = now;
    frames++;
    if (step > 0) {
      coarseSteps = frames >= FRAMES_A_COARSE_STEP ? coarseSteps + 1 : 0;
      owedMs += step;
      shareMs = coarseSteps >= STEPS_TO_BE_SURE ? owedMs / frames : owedMs;
      frames = 0;
    }
    const elapsedMs = Math.min(shareMs, owedMs);
    owedMs -= elapsedMs;
    return elapsedMs;
  };
}
