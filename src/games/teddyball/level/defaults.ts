/**
 * What level text means where it is silent. These belong to the format and to no rule set, so that
 * the level in an old replay reads the same under any later rules.
 */
import type { TwistName } from './level.ts';

/** A level has at least these. */
export const USUAL_COLUMNS = 12;
export const USUAL_ROWS = 15;

/** A level is as hard as its world's first. */
export const DIFFICULTIES_PER_WORLD = 10;

/** By the world's number. The other worlds have none. */
export const WORLD_TWISTS: Readonly<Record<number, TwistName>> = {
  6: 'freeze',
  7: 'slow-time',
  8: 'darkness',
  9: 'storm',
  10: 'chaos',
};
