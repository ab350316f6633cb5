/** Wide lights, as bright as the comfort settings allow. */
import type { Point } from '../../../../engine/collision.ts';
import { comfort } from '../../../../kit/comfort.ts';
import { flare } from './bursts.ts';
import type { Effects } from './effects.ts';

/** A blast wider than this is drawn fainter, in proportion. */
const BRIGHT_BLAST = 70;
/** A flare wider than this counts as a big flash. */
const BIG_FLARE = 80;

/** The ring shows a blast's reach, so even with no flashes it is only fainter. */
export function ringAlpha(radius: number): number {
  return Math.min(0.8, BRIGHT_BLAST / radius) * (0.4 + 0.6 * comfort.peek().flashes);
}

export function showFlare(
  { blasts, flashes }: Effects,
  place: Point,
  radius: number,
  colour: number,
  alpha: number,
): void {
  const share = radius > BIG_FLARE ? flashes.admit() : comfort.peek().flashes;
  if (share > 0) blasts.emit(flare(radius, colour, alpha * share), place);
}
