import { TAU } from '../../../../engine/maths.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { PIXEL, Pixels } from '../../../../kit/picture/pixel-art.ts';
import { HEAT } from './colours.ts';
import { grainAt, shade, stoneAt } from './texture.ts';

const TILE = 112;
const CRUSTS_PER_TILE = 8;
const DEPTH = 20;
/** Rows above the mean surface, for the crests of the swell. */
const CREST = 2;
const FRAMES = 12;

/** Tiles are a pixel wider than this, and overlap, so that no seam shows. */
export const LAVA_STRIDE: number = TILE * PIXEL;

/** Dark crusts adrift on a swell, with the heat showing between them. */
function lavaTile(phase: number): Drawing {
  return new Pixels(TILE + 1, DEPTH, (x, y) => {
    const turn = (x / TILE) * TAU;
    const swell = 0.9 * Math.sin(3 * turn + phase) + 0.6 * Math.sin(5 * turn - phase);
    const depth = y - CREST + swell;
    if (depth < 0) return undefined;
    if (depth < 3) return shade(HEAT, 1 - depth / 8);

    const sway = 0.12 * Math.sin(phase + y / 2);
    const { inset, tone } = stoneAt(
      (x / TILE) * CRUSTS_PER_TILE + sway,
      depth / 5,
      CRUSTS_PER_TILE,
    );
    const throb = 0.08 * Math.sin(phase + tone * TAU);
    return shade(HEAT, 0.82 + throb - Math.min(0.5, inset * 1.3) - depth / 70);
  }).toDrawing(0, CREST);
}

export const LAVA_FRAMES: readonly Drawing[] = Array.from({ length: FRAMES }, (_, frame) =>
  lavaTile((frame / FRAMES) * TAU),
);

const FALL_WIDTH = 8;
const FALL_TILE = 24;

export const FALL_STRIDE: number = FALL_TILE * PIXEL;

/** Dimmer than the lake, since it is far away and harms no one. */
const DISTANT_HEAT = [0x4d1630, 0x661c30, 0x80252e, 0x9c352c];

function fallTile(flow: number): Drawing {
  return new Pixels(FALL_WIDTH, FALL_TILE + 1, (x, y) => {
    const ripple = Math.sin(((y - flow) / FALL_TILE + grainAt(x, 3)) * TAU);
    const core = 1 - Math.abs((2 * x + 1) / FALL_WIDTH - 1);
    const tone = core * 0.8 + ripple * 0.28;
    return tone < 0 ? undefined : shade(DISTANT_HEAT, tone);
  }).toDrawing(FALL_WIDTH / 2, 0);
}

export const FALL_FRAMES: readonly Drawing[] = Array.from({ length: FRAMES }, (_, frame) =>
  fallTile((frame / FRAMES) * FALL_TILE),
);
