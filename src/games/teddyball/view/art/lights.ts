/** White shapes, which the scene tints and stretches. */

import {
  around,
  centred,
  drawing,
  fill,
  glow,
  inked,
  line,
  star,
  WHITE,
} from '../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { fade, halo } from '../../../../kit/picture/gradient.ts';
import { paintSnowflake } from './badges.ts';
import { dashed, disc, HEART, MIDDLE, slab } from './shapes.ts';

/** Of the glow, the rings, the block and the bands, so that a size is easily turned into a scale. */
export const LIGHT_REACH = 48;
const CLEAR = '#ffffff00';

function band(stops: readonly (readonly [number, string])[]): Drawing {
  return centred(LIGHT_REACH, (pen) => {
    pen.fillStyle = fade(pen, [-LIGHT_REACH, 0], [LIGHT_REACH, 0], stops);
    pen.fillRect(-LIGHT_REACH, -LIGHT_REACH, 2 * LIGHT_REACH, 2 * LIGHT_REACH);
  });
}

export const LIGHTS = {
  glow: centred(LIGHT_REACH, (pen) => glow(pen, MIDDLE, LIGHT_REACH, WHITE)),
  ring: centred(LIGHT_REACH + 3, (pen) => line(pen, disc(LIGHT_REACH), 4, WHITE)),
  dashedRing: centred(LIGHT_REACH + 2, (pen) => dashed(pen, disc(LIGHT_REACH), 1.9, WHITE)),
  /** Clear in the middle and bright at the rim. */
  bubble: centred(LIGHT_REACH + 1, (pen) => {
    const film = halo(pen, MIDDLE, LIGHT_REACH, [
      [0.55, '#ffffff1c'],
      [0.9, '#ffffff60'],
      [0.97, '#ffffffe0'],
      [1, CLEAR],
    ]);
    fill(pen, disc(LIGHT_REACH), film);
  }),
  block: band([[0, WHITE]]),
  /** Brightest along its upright middle. */
  beam: band([
    [0, CLEAR],
    [0.5, WHITE],
    [1, CLEAR],
  ]),
  /** Brightest along its left edge. */
  edge: band([
    [0, WHITE],
    [0.35, '#ffffff48'],
    [1, CLEAR],
  ]),
  dial: centred(LIGHT_REACH * 2 + 3, (pen) => {
    line(pen, disc(96), 2.5, WHITE);
    around(pen, MIDDLE, 60, (tick) =>
      line(pen, `M0 -90 L0 ${tick % 5 ? -87 : -76}`, tick % 5 ? 1 : 3, WHITE),
    );
  }),
  dot: centred(9, (pen) => fill(pen, disc(8), WHITE)),
  /** These point to the right. */
  streak: drawing([-21, -3, 21, 3], (pen) => fill(pen, 'M-20 0 L14 -2.2 Q24 0 14 2.2Z', WHITE)),
  flame: drawing([-44, -16, 15, 16], (pen) =>
    fill(
      pen,
      'M0 -13 C17 -13 17 13 0 13 Q-14 14 -29 8 L-19 5 L-42 0 L-20 -4 L-31 -10 Q-14 -14 0 -13Z',
      WHITE,
    ),
  ),
  chevron: centred(11, (pen) => inked(pen, 'M-7 -8 L-1 -8 L8 0 L-1 8 L-7 8 L1 0Z', WHITE, 1.1)),
  hourglass: centred(11, (pen) => line(pen, 'M-6 -8 L6 -8 L-6 8 L6 8Z', 2.2, WHITE)),
  twinkle: centred(13, (pen) => fill(pen, star(4, 2.6, 12), WHITE)),
  star: centred(12, (pen) => inked(pen, star(5, 5, 10), WHITE, 0.9)),
  heart: centred(11, (pen) => inked(pen, HEART, WHITE, 0.9)),
  snowflake: centred(13, (pen) => paintSnowflake(pen, WHITE)),
  chip: centred(5, (pen) => fill(pen, slab([-4, -4, 4, 4], 0), WHITE)),
  confetti: centred(8, (pen) => line(pen, 'M-5 -2 Q-2 4 0 0 Q2 -4 5 2', 4, WHITE)),
  puff: centred(17, (pen) => {
    pen.fillStyle = WHITE;
    around(pen, MIDDLE, 5, () => {
      pen.translate(7, 0);
      pen.fill(new Path2D(disc(8.5)));
    });
  }),
} as const satisfies Record<string, Drawing>;
