import type { Drawing } from '../../../../../kit/picture/drawing.ts';

/** Everything in an arena that does not move. All but the platforms is in world coordinates. */
export interface Scenery {
  /** Opaque: the sky and the distance. */
  readonly far: Drawing;
  /** Transparent: what frames the arena, still behind the creatures. */
  readonly near: Drawing;
  readonly ground: Drawing;
  /** The origin is the left end of the walking surface. `index` picks the variation. */
  platform(width: number, index: number): Drawing;
  /** The fireflies' colour, as 0xRRGGBB. */
  readonly moteColour: number;
}
