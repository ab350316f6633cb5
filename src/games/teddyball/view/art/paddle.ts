import {
  drawing,
  fill,
  INK,
  inked,
  line,
  oval,
  type Shape,
  solid,
  WHITE,
} from '../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../kit/picture/drawing.ts';
import { downward } from '../../../../kit/picture/gradient.ts';
import type { PaddleCondition } from '../../sim/queries.ts';
import { POWER_UP_COLOURS } from './badges.ts';
import { CHROME, DANGER, GOLD, NIGHT, plastic } from './colours.ts';
import { DRAWN } from './design.ts';
import { slab } from './shapes.ts';

export const PADDLE_COLOURS: Readonly<Record<PaddleCondition, string>> = {
  healthy: '#3fe06c',
  caution: '#ffd22e',
  danger: DANGER,
};

/** The bar, the honey and the ice are drawn this wide, and squeezed to the paddle's width. */
export const BAR_WIDTH = 120;
const END = BAR_WIDTH / 2;
const TOP = DRAWN.paddleThickness / 2;

export interface PaddleArt {
  readonly bar: Drawing;
  /** The right end. Its origin is the paddle's tip. */
  readonly cap: Drawing;
}

function paddleArt(colour: string): PaddleArt {
  const { light, base, shade } = plastic(colour);
  const paintBody = (pen: Pen, shape: Shape): void =>
    inked(pen, shape, downward(pen, -TOP, TOP, light, base, base, shade), 1.6);
  return {
    bar: drawing([-END, -TOP - 2, END, TOP + 2], (pen) => {
      paintBody(pen, slab([-END - 4, -TOP, END + 4, TOP], 0));
      line(pen, `M${-END} -4.6 L${END} -4.6`, 2.2, '#ffffffb0');
    }),
    cap: drawing([-13, -11, 2, 11], (pen) => {
      paintBody(pen, 'M-9 -8 L-8 -8 C2.6 -8 2.6 8 -8 8 L-9 8Z');
      const collar = slab([-11.5, -9.2, -7.5, 9.2], 1.5);
      inked(pen, collar, downward(pen, -9, 9, WHITE, WHITE, CHROME.base), 0.9);
    }),
  };
}

export const PADDLES: Readonly<Record<PaddleCondition, PaddleArt>> = {
  healthy: paddleArt(PADDLE_COLOURS.healthy),
  caution: paddleArt(PADDLE_COLOURS.caution),
  danger: paddleArt(PADDLE_COLOURS.danger),
};

export const PADDLE_FITTINGS = {
  crack: drawing([-8, -8, 8, 8], (pen) => line(pen, 'M2 -8 L-2 -3 L3 1 L-1 8 M3 1 L7 3', 1.5, INK)),
  cannon: drawing([-9, -27, 9, 2], (pen) => {
    inked(pen, slab([-3.2, -22, 3.2, -4], 1), CHROME.base);
    inked(pen, slab([-5, -25, 5, -19], 2), POWER_UP_COLOURS.laser);
    solid(pen, 'M-7 0 C-8 -17 8 -17 7 0Z', plastic(POWER_UP_COLOURS.laser), { ink: 1.3 });
  }),
  honey: drawing([-END - 2, -14, END + 2, 16], (pen) => {
    let honey = `M${END} -7 Q${END} -12 50 -12 L-50 -12 Q${-END} -12 ${-END} -7`;
    [2, -4, 11, -4, -3, 5, -4, 9].forEach((depth, drip) => {
      const x = -END + drip * 15;
      honey += `Q${x + 3} -7 ${x + 3} -5 C${x + 3} ${depth} ${x + 12} ${depth} ${x + 12} -5 Q${x + 12} -7 ${x + 15} -7`;
    });
    inked(pen, `${honey}Z`, downward(pen, -12, 12, GOLD, '#ff9412'), 1);
    line(pen, 'M-50 -9.4 L-20 -9.4 M18 -9.4 L44 -9.4', 1.6, '#fff8d0');
  }),
  ice: drawing([-END - 4, -19, END + 4, 30], (pen) => {
    const ice = `M-60 -10 L-48 -16 L-30 -12 L-8 -15 L24 -12 L44 -17 L60 -10 L61 10 L52 12 L47 25
      L41 12 L30 12 L26 19 L20 12 L4 13 L-2 28 L-8 13 L-26 12 L-31 22 L-37 12 L-47 12 L-52 20 L-61 9Z`;
    fill(pen, ice, downward(pen, -16, 26, '#f2fdffe8', '#7fd0ffb8', '#d8f6ff'));
    line(pen, ice, 1.6, WHITE);
    line(pen, 'M-44 8 L-34 -8 M-36 8 L-29 -3 M28 8 L39 -9', 2, '#ffffffd0');
  }),
  bolt: drawing([-5, -14, 5, 14], (pen) => {
    line(pen, 'M0 -9 L0 9', 7, POWER_UP_COLOURS.laser);
    line(pen, 'M0 -9 L0 7', 3, WHITE);
  }),
  lamp: drawing([-7, -7, 7, 7], (pen) => {
    line(pen, oval(0, 0, 4.6), 3, NIGHT);
    fill(pen, oval(0, 0, 4.6), WHITE);
  }),
} as const satisfies Record<string, Drawing>;
