import type { Point } from '../../../../engine/collision.ts';
import type { Stamp } from '../../../../kit/picture/sprite-layer.ts';
import type { Part } from '../../sim/state.ts';

/** A part as it looks in one frame. */
export interface ShownPart {
  readonly part: Part;
  readonly place: Point;
  readonly colour: string;
  /** From 0 to 1. */
  readonly brightness: number;
}

/** Without WebGL each tint is a copy of the art, so there are only this many. */
const SHADES = 15;

export function dimmed(stamp: Stamp, brightness: number): Stamp {
  return stamp.tinted(Math.round(brightness * SHADES) * 0x111111);
}
