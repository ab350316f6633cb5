/** The sizes that the art was drawn for, in world pixels. */
import type { Point } from '../../../../engine/collision.ts';
import type { Size } from '../../../../kit/picture/stage.ts';

/** Every rule set's world is this size. */
export const STAGE: Size = { width: 896, height: 504 };

const DRAWN_FOR = {
  rider: { width: 28, height: 36 },
  egg: { width: 14, height: 16 },
  hatchling: { width: 14, height: 24 },
  pterodactyl: { width: 52, height: 18 },
} as const;

/** The scale at which a thing's art fits the box that the run's rules give it. */
export function scaleToFit(thing: keyof typeof DRAWN_FOR, { width, height }: Size): Point {
  return { x: width / DRAWN_FOR[thing].width, y: height / DRAWN_FOR[thing].height };
}
