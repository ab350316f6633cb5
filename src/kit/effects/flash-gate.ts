import { comfort } from '../comfort.ts';

/** Faster flashing than three times a second can cause seizures. */
const LEAST_MS_APART = 400;

/** Every big flash passes through one. It goes by real time, so that it holds in a sped-up replay. */
export class FlashGate {
  private lastAt = -Infinity;

  /** The share of its brightness that a flash may have now: 0 if it is too soon after the last. */
  admit(nowMs: number = performance.now()): number {
    if (nowMs - this.lastAt < LEAST_MS_APART) return 0;
    this.lastAt = nowMs;
    return comfort.peek().flashes;
  }
}
