/** What is fitted to the paddle, and what keeps it company. */

import {
  centred,
  drawing,
  fill,
  INK,
  inked,
  line,
  mirrored,
  oval,
  star,
  tube,
  WHITE,
  within,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../../kit/picture/gradient.ts';
import { GOLD } from '../../../art/colours.ts';
import { disc, slab } from '../../../art/shapes.ts';
import { FAMILY_LOOKS } from '../../families.ts';
import { moulded, paintStar, STEEL, stripes } from './toys.ts';

/** Of the strips, which the scene repeats or stretches to their true length. */
export const STRIP_WIDTH = 24;
export const MOON_RADIUS = 9;
const END = STRIP_WIDTH / 2;

function strip(top: number, bottom: number, paint: (pen: Pen) => void): Drawing {
  return drawing([-END, top, END, bottom], paint);
}

export const PADDLE_GEAR = {
  blade: strip(-17, 1, (pen) => {
    const teeth = 'M-11 -1 L-11 -8 L-4 -15 L-4 -8 L3.5 -15 L3.5 -8 L11 -15 L11 -1Z';
    inked(pen, teeth, downward(pen, -15, -1, WHITE, STEEL, FAMILY_LOOKS.aim.colour), 1);
  }),
  candy: strip(-10, 10, (pen) => {
    const bar = slab([-11, -8.5, 11, 8.5], 2);
    inked(pen, bar, WHITE, 1);
    within(pen, bar, () => {
      for (const x of [-18, -9, 0, 9]) line(pen, `M${x} 10 L${x + 11} -10`, 4, '#ff4f9e');
    });
  }),
  plank: strip(3, 19, (pen) => {
    const wood = 'M-11 5 L11 5 L11 10 L8 16 L6 10 L1 11 L-2 17 L-4 11 L-8 14 L-11 10Z';
    inked(pen, wood, '#e8b06a', 1);
    line(pen, 'M-8 7.5 L1 7.5 M5 8 L9 8', 0.8, '#8a5424');
  }),
  stinger: drawing([-9, -27, 9, -4], (pen) => {
    inked(pen, 'M-2.4 -16 L0 -25 L2.4 -16Z', WHITE, 1);
    moulded(pen, 'M-7 -6 C-8 -22 8 -22 7 -6Z', GOLD, () => stripes(pen, [-14, -9], 2.4, INK));
  }),
  knittingNeedle: drawing([-7, -36, 7, 20], (pen) => {
    inked(pen, 'M-1.6 8 L-1.6 -26 L0 -34 L1.6 -26 L1.6 8Z', STEEL, 1);
    moulded(pen, oval(0, 13, 5), '#ff8ab0', () => line(pen, 'M-5 10 L4 17 M-2 8 L6 14', 0.9));
  }),
  /** It hangs from its origin. */
  thread: drawing([-6, -2, 6, 27], (pen) =>
    tube(pen, 'M0 0 C7 7 -7 11 0 17 Q4 21 -1 24', 1.6, WHITE, 0.7),
  ),
  /** The worn right end. Its origin is the paddle's tip. */
  fray: drawing([-24, -10, 2, 10], (pen) => {
    const tear = 'M-2 -6 L-14 -8 L-10 -4 L-21 -2 L-12 1 L-18 6 L-2 7Z';
    inked(pen, tear, '#fff6e8', 0.8);
    line(pen, 'M-3 -3.5 L-9 -4.5 M-3 0 L-13 -1.5 M-3 4 L-11 3.5', 1, '#b08a6a');
  }),
  glass: strip(-10, 10, (pen) => {
    const pane = slab([-END - 2, -8, END + 2, 8], 0);
    fill(pen, pane, downward(pen, -8, 8, '#e8fbffe0', '#7fc4f0b0', '#4a78c0c0'));
    line(pen, pane, 1.6, '#d8f6ff');
  }),
  moon: centred(MOON_RADIUS + 3, (pen) =>
    moulded(pen, disc(MOON_RADIUS), '#3f6a8c', () => {
      fill(pen, 'M2 -10 C-15 -10 -15 10 2 10 L8 6 C-4 7 -6 -5 2 -10Z', '#eaff8a');
      paintStar(pen, [3.4, -1.5], 3, WHITE);
    }),
  ),
  panels: drawing([-24, -8, 24, 8], (pen) =>
    mirrored(pen, () => {
      line(pen, 'M0 0 L14 0', 2, STEEL);
      inked(pen, slab([12, -5.5, 22, 5.5], 1), '#4b8dff', 1);
      line(pen, 'M17 -5 L17 5 M12.5 0 L21.5 0', 0.8, WHITE);
    }),
  ),
  rosette: centred(20, (pen) => {
    inked(pen, star(12, 14.5, 18), GOLD, 1.2);
    fill(pen, disc(12.5), '#b8541c');
  }),
} as const satisfies Record<string, Drawing>;
