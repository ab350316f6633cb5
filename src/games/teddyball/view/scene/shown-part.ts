import type { Point } from '../../../../engine/collision.ts';
import { at } from '../../../../engine/lists.ts';
import { WHITE } from '../../../../kit/picture/brush.ts';
import { mix, rgbOf } from '../../../../kit/picture/colour.ts';
import type { Stamp } from '../../../../kit/picture/stamp.ts';
import type { Part } from '../../sim/state.ts';

/** A part as it looks in one frame. */
export interface ShownPart {
  readonly part: Part;
  readonly place: Point;
  readonly colour: string;
  /** From 0 to 1. */
  readonly brightness: number;
}

/** Without WebGL each tint is a copy of the art, so there are only this many steps. */
const STEPS = 15;
const MOONLIT = '#100a38';
const SHADES = Array.from({ length: STEPS + 1 }, (_, step) =>
  rgbOf(mix(MOONLIT, WHITE, step / STEPS)),
);

export function dimmed(stamp: Stamp, brightness: number): Stamp {
  return stamp.tinted(at(SHADES, Math.round(brightness * STEPS)));
}
