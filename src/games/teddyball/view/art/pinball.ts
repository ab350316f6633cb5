/** The round parts, and the kickback. */

import { at } from '../../../../engine/lists.ts';
import {
  around,
  burst,
  centred,
  drawing,
  fill,
  INK,
  inked,
  line,
  mirrored,
  oval,
  type Shape,
  solid,
  star,
  tube,
  WHITE,
} from '../../../../kit/picture/brush.ts';
import { mix } from '../../../../kit/picture/colour.ts';
import type { Drawing, Pen } from '../../../../kit/picture/drawing.ts';
import { downward, halo } from '../../../../kit/picture/gradient.ts';
import { CHROME, DANGER, GOLD, NIGHT, PORTAL_COLOURS, plastic } from './colours.ts';
import { DRAWN } from './design.ts';
import { disc, glint, MIDDLE, slab } from './shapes.ts';

const { bumperRadius, portalRadius, mouthRadius } = DRAWN;

export function bumperArt(colour: string): Drawing {
  const { light, base, shade } = plastic(colour);
  return centred(bumperRadius + 3, (pen) => {
    inked(pen, disc(bumperRadius), base, 1.6);
    fill(pen, disc(bumperRadius - 1.6), mix(colour, NIGHT, 0.75));
    around(pen, MIDDLE, 10, () => fill(pen, oval(0, -14.6, 1.5), '#fff8dc'));
    const dome = halo(pen, [-3, -4], 18, [
      [0, light],
      [0.5, base],
      [1, shade],
    ]);
    fill(pen, disc(12.4), dome);
    line(pen, star(5, 3.2, 7), 2, shade);
    fill(pen, star(5, 3.2, 7), WHITE);
    glint(pen, 15);
  });
}

/** The spinning disc of each pair. */
export const PORTAL_DISCS: readonly Drawing[] = PORTAL_COLOURS.map((colour) =>
  centred(portalRadius + 2, (pen) => {
    const { light, base, shade } = plastic(colour);
    const cone = pen.createConicGradient(0, 0, 0);
    [shade, base, light, shade, base, light, shade].forEach((stop, index) => {
      cone.addColorStop(index / 6, stop);
    });
    fill(pen, disc(portalRadius), cone);
    line(pen, disc(portalRadius), 2, base);
    const hollow = halo(pen, MIDDLE, 16, [
      [0.58, '#05010d'],
      [1, '#05010d00'],
    ]);
    fill(pen, disc(16), hollow);
  }),
);

export const PORTAL_SWIRL: Drawing = centred(portalRadius + 4, (pen) =>
  around(pen, MIDDLE, 4, () => fill(pen, 'M10 0 C12 9 4 21 -9 21 C1 18 9 10 10 0Z', '#ffffffd0')),
);

const PAIR_SHAPES: readonly Shape[] = [
  'M0 -6.5 L6 4.5 L-6 4.5Z',
  slab([-4.8, -4.8, 4.8, 4.8], 0.5),
  disc(5.2),
  star(4, 2.6, 7.8),
];

/** So that a pair can be told without its colour. */
export const PORTAL_SYMBOLS: readonly Drawing[] = PAIR_SHAPES.map((shape, index) =>
  centred(9, (pen) => fill(pen, shape, plastic(at(PORTAL_COLOURS, index)).light)),
);

export function rampArt(colour: string): Drawing {
  return centred(mouthRadius + 6, (pen) => {
    const slope = 'M-12 -18 L12 -18 L19 17 L-19 17Z';
    inked(pen, slope, downward(pen, -18, 17, colour, plastic(colour).shade, NIGHT), 1.5);
    mirrored(pen, () => {
      tube(pen, 'M12 -18 L19 16', 3.4, CHROME.base, 1.2);
      solid(pen, oval(18.5, 16, 3.6), plastic(DANGER), { ink: 1.2 });
    });
    for (const y of [-10, -1, 8])
      tube(pen, `M-7 ${y + 5} L0 ${y - 1} L7 ${y + 5}`, 2.8, WHITE, 0.8);
  });
}

/** A short length of a ramp's wire track, which runs to the right. */
export const TRACK_LINK: Drawing = drawing([-8, -12, 8, 12], (pen) => {
  line(pen, 'M0 -9 Q4 0 0 9', 1.4, '#ffffffa0');
  for (const y of [-9, 9]) {
    line(pen, `M-9 ${y} L9 ${y}`, 4.2, NIGHT);
    line(pen, `M-9 ${y} L9 ${y}`, 2.2, WHITE);
  }
});

function paintHole(pen: Pen, radius: number): void {
  inked(pen, disc(radius), downward(pen, -radius, radius, '#000000', '#0b0518', '#46386e'), 1);
}

/** A hole under a hood. */
export function scoopArt(colour: string): Drawing {
  return centred(mouthRadius + 6, (pen) => {
    solid(pen, disc(mouthRadius), CHROME, { ink: 1.5 });
    paintHole(pen, 13);
    line(pen, oval(0, 3, 5), 1.5, colour);
    solid(pen, 'M-21 3 C-23 -28 23 -28 21 3 L14 3 C13 -14 -13 -14 -14 3Z', plastic(colour));
    for (const x of [-12, 0, 12]) inked(pen, oval(x, x ? -10 : -14.5, 1.9), WHITE, 0.6);
  });
}

/** From the lock's middle: where each of its balls shows. */
export const LOCK_SOCKETS: readonly (readonly [x: number, y: number])[] = [
  [-10.5, 5],
  [0, 5],
  [10.5, 5],
];

export const LOCK: Drawing = centred(mouthRadius + 6, (pen) => {
  tube(pen, 'M-10 -4 C-12 -25 12 -25 10 -4', 4.5, CHROME.base);
  solid(pen, slab([-18.5, -7, 18.5, 18], 7), plastic(GOLD));
  for (const [x, y] of LOCK_SOCKETS) inked(pen, oval(x, y, 4.2), NIGHT, 0.6);
});

/** A boxing glove on a spring. The origin is the spring's foot. */
export const KICKBACK: Drawing = drawing([-19, -46, 19, 2], (pen) => {
  const glove = plastic(DANGER);
  tube(pen, 'M-7 -1 L7 -4 L-7 -7 L7 -10 L-7 -13 L5 -16', 2, CHROME.base, 1);
  solid(pen, 'M-9 -19 C-19 -38 -8 -43 1 -43 C15 -43 16 -30 9 -19Z', glove);
  solid(pen, oval(-10, -26, 5, 6), glove, { ink: 1.3 });
  inked(pen, slab([-9, -20, 9, -14], 2), WHITE);
  line(pen, 'M1 -39 Q7 -39 8.5 -34', 2, '#ffffffc0');
});

export const BALL: Drawing = centred(13, (pen) => {
  const pearl = halo(pen, [-3, -4], 15, [
    [0.55, WHITE],
    [1, '#b4c4ee'],
  ]);
  line(pen, disc(10), 2.6, INK);
  fill(pen, disc(10), pearl);
  line(pen, 'M-5 6 Q2 10 7.4 2.5', 1.3, WHITE);
});

/** A saw blade round a piercing ball. */
export const BALL_SPIKES: Drawing = centred(21, (pen) =>
  inked(pen, burst(8, 9, 18, 16), '#d2b0ff', 1.1),
);
