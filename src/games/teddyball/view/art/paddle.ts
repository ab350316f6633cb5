import {
  drawing,
  fill,
  INK,
  inked,
  line,
  oval,
  solid,
  WHITE,
} from '../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { PADDLE } from '../../rules/table.ts';
import type { PaddleCondition } from '../../sim/queries.ts';
import { POWER_UP_COLOURS } from './badges.ts';
import { CHROME, DANGER, GOLD, NIGHT, plastic } from './colours.ts';
import { downward, slab } from './shapes.ts';

export const PADDLE_COLOURS: Readonly<Record<PaddleCondition, string>> = {
  healthy: '#3fe06c',
  caution: '#ffd22e',
  danger: DANGER,
};

/** The bar, the honey and the ice are drawn this wide, and squeezed to the paddle's width. */
export const BAR_WIDTH = 120;
const END = BAR_WIDTH / 2;
const TOP = PADDLE.thickness / 2;

function barArt(colour: string): Drawing {
  const { light, base, shade } = plastic(colour);
  return drawing([-END, -TOP - 2, END, TOP + 2], (pen) => {
    const bar = slab([-END - 4, -TOP, END + 4, TOP], 0);
    inked(pen, bar, downward(pen, -TOP, TOP, light, base, base, shade), 1.6);
    line(pen, `M${-END} -4.6 L${END} -4.6`, 2.2, '#ffffffb0');
  });
}

export const BARS: Readonly<Record<PaddleCondition, Drawing>> = {
  healthy: barArt(PADDLE_COLOURS.healthy),
  caution: barArt(PADDLE_COLOURS.caution),
  danger: barArt(PADDLE_COLOURS.danger),
};

export const PADDLE_FITTINGS = {
  /** The right end. Its origin is the paddle's tip. */
  cap: drawing([-15, -11, 2, 11], (pen) => {
    const cap = 'M-12 -8.6 L-8 -8.6 C2.6 -8.6 2.6 8.6 -8 8.6 L-12 8.6Z';
    inked(pen, cap, downward(pen, -8, 9, WHITE, WHITE, CHROME.base, CHROME.shade), 1.6);
  }),
  crack: drawing([-8, -8, 8, 8], (pen) => line(pen, 'M2 -8 L-2 -3 L3 1 L-1 8 M3 1 L7 3', 1.5, INK)),
  cannon: drawing([-9, -27, 9, 2], (pen) => {
    inked(pen, slab([-3.2, -22, 3.2, -4], 1), CHROME.base);
    inked(pen, slab([-5, -25, 5, -19], 2), POWER_UP_COLOURS.laser);
    solid(pen, 'M-7 0 C-8 -17 8 -17 7 0Z', plastic(POWER_UP_COLOURS.laser), { ink: 1.3 });
  }),
  honey: drawing([-END - 2, -14, END + 2, 16], (pen) => {
    let honey = `M${END} -7 Q${END} -12 50 -12 L-50 -12 Q${-END} -12 ${-END} -7`;
    [8, 1, 16, 3, 11, 0, 18, 6].forEach((depth, drip) => {
      const x = -END + drip * 15;
      honey += `Q${x + 3} -6 ${x + 3} -2 C${x + 3} ${depth} ${x + 12} ${depth} ${x + 12} -2 Q${x + 12} -6 ${x + 15} -6`;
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
    fill(pen, oval(0, 0, 4.6), downward(pen, -5, 5, WHITE, '#b8b8b8'));
  }),
} as const satisfies Record<string, Drawing>;
