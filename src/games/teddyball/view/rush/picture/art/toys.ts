/** What the perks' toys have in common. */

import {
  fill,
  inked,
  line,
  placed,
  type Shape,
  sized,
  solid,
  star,
} from '../../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../../kit/picture/drawing.ts';
import { plastic } from '../../../art/colours.ts';

export const STEEL = '#cfdcf2';
export const IRON = '#4a4668';
export const WOOD = '#c98a4b';
export const CHERRY = '#f0284a';
export const SPARK = '#fff27a';
export const FRIENDLY_FLAME = '#59e0ff';

/** A small moulded form. Its `markings` are cut off at its edge. */
export function moulded(pen: Pen, shape: Shape, colour: string, markings?: () => void): void {
  solid(pen, shape, plastic(colour), markings ? { ink: 1.2, markings } : { ink: 1.2 });
}

/** Level stripes, for markings. */
export function stripes(pen: Pen, heights: readonly number[], width: number, colour: string): void {
  for (const y of heights) line(pen, `M-60 ${y} L60 ${y}`, width, colour);
}

export function paintStar(pen: Pen, at: XY, radius: number, colour: string): void {
  placed(pen, { at }, () => fill(pen, star(5, radius * 0.48, radius), colour));
}

const FLAME: Shape = 'M0 0 C-11 0 -9 -10 -5 -14 L-3 -10 Q-3 -18 2 -22 Q2 -15 6 -11 C10 -6 8 0 0 0Z';

/** It stands on its origin. */
export function paintFlame(pen: Pen, outer: string, inner: string): void {
  inked(pen, FLAME, outer, 0.9);
  sized(pen, [0, -1], 0.55, () => fill(pen, FLAME, inner));
}
