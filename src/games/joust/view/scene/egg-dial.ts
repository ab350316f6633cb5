import { shareOfTimeLeft } from '../../sim/queries.ts';
import type { Egg } from '../../sim/state.ts';

/** From 0, the last sliver, which shows until the time is quite gone, to the full dial. */
export function dialFrame(egg: Egg, frames: number): number {
  return Math.max(0, Math.ceil(shareOfTimeLeft(egg) * frames) - 1);
}
