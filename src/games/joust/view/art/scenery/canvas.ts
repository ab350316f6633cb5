/** What all scenery is painted on. Places are in pixels of art. */
import type { Point } from '../../../../../engine/collision.ts';
import { lerp } from '../../../../../engine/maths.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { PIXEL, Pixels, type Plot } from '../../../../../kit/picture/pixel-art.ts';
import { STAGE } from '../sizes.ts';
import { dither, shade } from '../texture.ts';

export const WIDTH: number = STAGE.width / PIXEL;
export const HEIGHT: number = STAGE.height / PIXEL;
/** Painted beyond each edge, so that a shake shows no gap. */
export const MARGIN = 6;

const LAVA_LIGHT = 0xb44436;
const LAVA_LIGHT_REACH = 62;
const LAVA_LIGHT_STEPS = 6;

/** A spot of the scenery whose light slowly swells and fades. */
export interface Lamp extends Point {
  readonly radius: number;
  readonly colour: number;
}

/** Only the borders between bands are dithered, which keeps the cavern calm behind the fight. */
export function banded(ramp: readonly number[], tone: number, x: number, y: number): number {
  return shade(ramp, tone, lerp(0.3, 0.7, dither(x, y)));
}

function mix(first: number, second: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(lerp((first >> shift) & 0xff, (second >> shift) & 0xff, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function paintScenery(plot: Plot): Pixels {
  return new Pixels(WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN, (column, row) =>
    plot(column - MARGIN, row - MARGIN),
  );
}

/** The nearest layer that has a colour at a pixel gives it. */
export function frontmost(nearToFar: readonly Plot[]): Plot {
  return (x, y) => {
    for (const layer of nearToFar) {
      const colour = layer(x, y);
      if (colour !== undefined) return colour;
    }
    return undefined;
  };
}

/** A cavern of these layers, reddened from below by the lava. */
export function paintOverLava(nearToFar: readonly Plot[]): Drawing {
  const plot = frontmost(nearToFar);
  return paintScenery((x, y) => {
    const colour = plot(x, y);
    const nearness = 1 - (HEIGHT - y) / LAVA_LIGHT_REACH;
    if (colour === undefined || nearness <= 0) return colour;
    const step = Math.floor(nearness ** 1.6 * LAVA_LIGHT_STEPS + dither(x, y));
    return mix(colour, LAVA_LIGHT, (0.75 * step) / LAVA_LIGHT_STEPS);
  }).toDrawing(MARGIN, MARGIN);
}
