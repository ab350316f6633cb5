/** Noise and dithering for the scenery, which is too large to write out as grids. */
import { at } from '../../../../engine/lists.ts';
import { clamp, length, lerp } from '../../../../engine/maths.ts';

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** A threshold between 0 and 1, in a pattern that mixes two colours evenly. */
export function dither(x: number, y: number): number {
  return (at(BAYER, (y & 3) * 4 + (x & 3)) + 0.5) / BAYER.length;
}

/** The colour of a ramp for a tone from 0 to 1. A dither's threshold mixes neighbouring colours. */
export function shade(ramp: readonly number[], tone: number, threshold = 0.5): number {
  const last = ramp.length - 1;
  return at(ramp, clamp(Math.floor(tone * last + threshold), 0, last));
}

/** A number from 0 to 1 that looks random, but is always the same for two whole numbers. */
export function grainAt(first: number, second: number): number {
  let bits = Math.imul(first + 101, 0x27d4eb2d) ^ Math.imul(second + 57, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

/** Rolls between 0 and 1, with a new height at each whole x and y. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const above = lerp(grainAt(column, row), grainAt(column + 1, row), x - column);
  const below = lerp(grainAt(column, row + 1), grainAt(column + 1, row + 1), x - column);
  return lerp(above, below, y - row);
}

export interface Stone {
  /** From 0 to 1, the same all over one stone. */
  readonly tone: number;
  /** Near 0 in the joints between stones. */
  readonly inset: number;
  /** Negative in the stone's upper half, and positive in its lower. */
  readonly drop: number;
}

/** A paving of uneven stones, about one to each unit square. It repeats after `period` across. */
export function stoneAt(x: number, y: number, period: number): Stone {
  let nearest = { distance: Infinity, tone: 0, drop: 0 };
  let nextDistance = Infinity;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const id = (column + period) % period;
      const drop = y - row - grainAt(id, row + 40);
      const distance = length(x - column - grainAt(id, row), drop);
      nextDistance = Math.min(nextDistance, Math.max(distance, nearest.distance));
      if (distance < nearest.distance) nearest = { distance, tone: grainAt(id, row + 80), drop };
    }
  }
  return { tone: nearest.tone, inset: nextDistance - nearest.distance, drop: nearest.drop };
}

/** Masonry: one block to each unit square, with every other course set off by half. */
export function blockAt(x: number, y: number): Stone {
  const course = Math.floor(y);
  const along = x + course / 2;
  const block = Math.floor(along);
  const inset = Math.min(along - block, y - course);
  return { tone: grainAt(block, course), inset, drop: y - course - 0.5 };
}
