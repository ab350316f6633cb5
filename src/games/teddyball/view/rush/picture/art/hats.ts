/** Each stands on its origin. The teddy wears all that he has, one on another. */

import { drawing, line, oval, WHITE } from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../../../kit/picture/drawing.ts';
import type { Source } from '../../../../sim/rush/state.ts';
import { GOLD } from '../../../art/colours.ts';
import { slab } from '../../../art/shapes.ts';
import { FAMILY_LOOKS } from '../../families.ts';
import { IRON, moulded, paintStar, SPARK, stripes } from './toys.ts';

export interface Hat {
  readonly art: Drawing;
  /** How far above its brim the next hat sits. */
  readonly rise: number;
}

function hat(rise: number, paint: (pen: Pen) => void): Hat {
  return { art: drawing([-24, -31, 27, 7], paint), rise };
}

export const HATS = {
  curveball: hat(10, (pen) => {
    moulded(pen, 'M6 -3 Q22 -5 25 2 Q14 3 4 1Z', '#2b7fd6');
    moulded(pen, 'M-13 1 C-15 -17 15 -17 13 1Z', FAMILY_LOOKS.aim.colour);
    line(pen, 'M3 -8.5 C-5 -11 -5 0 3 -3', 2.2, WHITE);
  }),
  topShelf: hat(18, (pen) => {
    moulded(pen, 'M-9 0 L-11 -19 L11 -19 L9 0Z', IRON, () => stripes(pen, [-5], 4.5, GOLD));
    moulded(pen, slab([-16, -2, 16, 2.5], 2), IRON);
  }),
  rampKit: hat(12, (pen) => {
    moulded(pen, 'M-13 0 C-14 -18 14 -18 13 0Z', FAMILY_LOOKS.pinball.colour);
    moulded(pen, slab([-17, -2, 17, 2.5], 2), FAMILY_LOOKS.pinball.colour);
    line(pen, 'M-4.5 -5 L0 -9.5 L4.5 -5', 2.4, WHITE);
  }),
  poppers: hat(13, (pen) => {
    moulded(pen, 'M-10 1 L0 -22 L10 1 Q0 4 -10 1Z', FAMILY_LOOKS.powder.colour, () =>
      line(pen, 'M-10 0 L10 -8 M-10 -8 L10 -16', 3, '#fff3c0'),
    );
    moulded(pen, oval(0, -23, 3.6), '#4fe3ec');
  }),
  moons: hat(11, (pen) => {
    moulded(pen, 'M-13 0 C-12 -22 16 -22 21 -4 Q14 -11 12 -8 L13 0Z', '#3fae74');
    paintStar(pen, [0, -9], 4.5, SPARK);
    moulded(pen, slab([-14.5, -2.5, 14.5, 3], 2.5), '#f4f0e0');
    moulded(pen, oval(21, -2, 3.6), '#f4f0e0');
  }),
  wizard: hat(14, (pen) => {
    moulded(pen, 'M-11 0 Q-4 -14 -1 -25 L11 -27 L5 -20 Q7 -10 11 0Z', '#8a4bf0');
    moulded(pen, oval(0, 0.5, 18, 3.6), '#8a4bf0');
    paintStar(pen, [0, -9], 5, SPARK);
  }),
} as const satisfies Partial<Record<Source, Hat>>;
