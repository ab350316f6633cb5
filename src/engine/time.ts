export const TICKS_PER_SECOND = 60;

/** Seconds in one tick: multiply a speed in px/s by it. */
export const TICK_SECONDS: number = 1 / TICKS_PER_SECOND;

/** A duration in whole ticks. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

export function minutes(count: number): number {
  return seconds(count * 60);
}

/** A duration in ticks, with its fraction kept for timers that carry the remainder over. */
export function milliseconds(count: number): number {
  return (count * TICKS_PER_SECOND) / 1000;
}
