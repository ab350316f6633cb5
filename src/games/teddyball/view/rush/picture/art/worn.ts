/** What the teddy wears. Each is drawn about the origin of the piece of him that carries it. */

import {
  centred,
  drawing,
  fill,
  INK,
  inked,
  line,
  mirrored,
  oval,
  placed,
  sized,
  spike,
  tube,
  WHITE,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../../../kit/picture/drawing.ts';
import type { Source } from '../../../../sim/rush/state.ts';
import { DANGER, FIRE, GOLD, NIGHT } from '../../../art/colours.ts';
import { BOLT, paste, slab } from '../../../art/shapes.ts';
import { FACES, HEAD } from '../../../art/teddy.ts';
import { FAMILY_LOOKS } from '../../families.ts';
import { CHERRY, IRON, moulded, SPARK, STEEL, stripes } from './toys.ts';

/** Behind his body. */
export const ON_BACK = {
  feather: drawing([-46, -52, 46, -8], (pen) =>
    mirrored(pen, () => {
      for (const [angle, length] of [
        [8, 24],
        [-14, 31],
        [-36, 36],
      ] as const) {
        inked(pen, spike([11, -22], angle, length, 10, -6), '#f3edff', 1);
      }
    }),
  ),
  stuffing: drawing([-30, -40, 30, 0], (pen) =>
    moulded(pen, 'M-27 -37 Q0 -31 27 -37 Q22 -20 27 -3 L-27 -3 Q-22 -20 -27 -37Z', '#ffc2d8', () =>
      stripes(pen, [-29, -21, -13], 3, WHITE),
    ),
  ),
  battery: drawing([-29, -44, -8, -6], (pen) => {
    moulded(pen, slab([-22, -41, -16, -35], 1), STEEL);
    moulded(pen, slab([-26.5, -37, -11, -9], 3), FAMILY_LOOKS.pinball.colour);
    sized(pen, [-20.5, -26], 0.7, () => inked(pen, BOLT, SPARK, 0.9));
  }),
} as const satisfies Partial<Record<Source, Drawing>>;

/** A later one covers an earlier. */
export const ON_BODY = {
  kegs: drawing([-20, -26, 20, 0], (pen) =>
    moulded(pen, 'M-14 -23 L14 -23 Q19 -13 16 -3 L-16 -3 Q-19 -13 -14 -23Z', '#a8622c', () => {
      line(pen, 'M-8 -23 L-9 -3 M0 -23 L0 -3 M8 -23 L9 -3', 0.8);
      stripes(pen, [-19.5, -11], 2.4, IRON);
    }),
  ),
  shrapnel: drawing([-19, -32, 19, -3], (pen) => {
    tube(pen, 'M-12 -25 L13 -9', 4.5, '#6a3a1c', 1);
    for (const along of [0, 1, 2, 3]) {
      inked(pen, spike([-10.5 + along * 6, -20.5 + along * 3.8], -60, 9, 4), FIRE, 0.7);
    }
  }),
  safetyNet: drawing([-25, -21, 25, -3], (pen) =>
    moulded(pen, 'M-17 -18 Q0 -13 17 -18 C26 -16 24 -6 0 -6 C-24 -6 -26 -16 -17 -18Z', GOLD, () =>
      mirrored(pen, () => line(pen, 'M10 -20 L12 -4', 6, WHITE)),
    ),
  ),
  juggler: drawing([-20, -32, 20, -17], (pen) => {
    for (const x of [-14, 14, -7, 7, 0]) {
      const colour = x % 14 === 0 ? FAMILY_LOOKS.swarm.colour : WHITE;
      inked(pen, oval(x, -23 - Math.abs(x) / 4, 4.2, 3.6), colour, 0.9);
    }
  }),
  marbles: drawing([7, -22, 29, 0], (pen) => {
    inked(pen, oval(15.5, -17, 3), '#4fe3ec', 0.8);
    inked(pen, oval(20.5, -17.5, 3), '#ff66cf', 0.8);
    moulded(pen, 'M13 -15 L23 -15 C31 -1 5 -1 13 -15Z', '#3fae74');
  }),
} as const satisfies Partial<Record<Source, Drawing>>;

export const BEHIND_HEAD = {
  splitters: drawing([-30, -42, 30, -8], (pen) =>
    mirrored(pen, () => {
      tube(pen, 'M8 -14 Q12 -28 22 -33', 1.4, STEEL, 0.9);
      moulded(pen, oval(22, -34, 5.4), FAMILY_LOOKS.pinball.colour);
      fill(pen, oval(22, -34, 2), WHITE);
    }),
  ),
  twins: drawing([10, -18, 44, 16], (pen) =>
    placed(pen, { at: [27, 0], turn: 22, scale: [0.55, 0.55] }, () => {
      paste(pen, HEAD);
      paste(pen, FACES.idle);
    }),
  ),
} as const satisfies Partial<Record<Source, Drawing>>;

export const ON_HEAD = {
  cherryBomb: drawing([-34, -16, -12, 12], (pen) => {
    tube(pen, 'M-27 1 Q-25 -8 -20 -12 L-19 3', 1.2, '#5fd95a', 0.8);
    moulded(pen, oval(-27, 3, 4.6), CHERRY);
    moulded(pen, oval(-19, 5.5, 4.6), CHERRY);
  }),
} as const satisfies Partial<Record<Source, Drawing>>;

export const ON_FACE = {
  backstab: centred(30, (pen) => {
    const band = 'M-20 -9 Q0 -6 20 -9 L27 -13 L24 -5 L28 1 L20 -2 Q14 7 0 0 Q-17 8 -20 -2Z';
    inked(pen, band, '#1f5fb8', 0.9);
    mirrored(pen, () => {
      fill(pen, 'M4 -3 L13.5 -5.5 Q13 2 8 1.4Z', WHITE);
      fill(pen, oval(8.6, -1.8, 1.9), INK);
    });
  }),
  gang: centred(22, (pen) =>
    mirrored(pen, () => {
      line(pen, 'M0 -5 L19 -6.5', 2.2, FAMILY_LOOKS.swarm.colour);
      line(pen, 'M3 -6 L15.5 -6.5 C16 5 3 5 3 -6Z', 2.4, FAMILY_LOOKS.swarm.colour);
      fill(pen, 'M3 -6 L15.5 -6.5 C16 5 3 5 3 -6Z', NIGHT);
      line(pen, 'M7 -1.5 L10 -4.5', 1.1, WHITE);
    }),
  ),
  bullseye: centred(22, (pen) => {
    fill(pen, oval(8.5, -2.5, 6.5), '#ffffff60');
    tube(pen, oval(8.5, -2.5, 6.5), 1.8, DANGER, 0.7);
    line(pen, 'M8.5 -12 L8.5 -7 M8.5 2 L8.5 7 M-1 -2.5 L4 -2.5 M13 -2.5 L18 -2.5', 1.4, WHITE);
  }),
} as const satisfies Partial<Record<Source, Drawing>>;

export const ON_LEGS = {
  /** White, to take the colour that is wanted. */
  socks: drawing([-10, 5, 10, 29], (pen) =>
    moulded(pen, 'M-6.4 8 L6.4 8 L7 14 C13 31 -13 31 -7 14Z', WHITE, () =>
      stripes(pen, [11.5, 16.5], 2, '#9a94b8'),
    ),
  ),
  kickers: drawing([-11, 13, 16, 32], (pen) => {
    moulded(pen, 'M-8 17 L5 17 Q15 19 13.5 26 L-8 26Z', FAMILY_LOOKS.pinball.colour);
    inked(pen, slab([-8.5, 25.5, 14, 29], 1.5), WHITE, 1);
    line(pen, 'M2 19 L1 22 M6 20 L5 23', 1.2, WHITE);
  }),
} as const satisfies Partial<Record<Source, Drawing>>;
