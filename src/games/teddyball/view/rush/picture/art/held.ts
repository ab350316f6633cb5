/** What the teddy holds. Each stands upright, with its grip at the origin. */

import {
  drawing,
  fill,
  inked,
  line,
  mirrored,
  oval,
  placed,
  tube,
  WHITE,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../../../kit/picture/drawing.ts';
import type { Source } from '../../../../sim/rush/state.ts';
import { DANGER, FIRE, GOLD } from '../../../art/colours.ts';
import { slab } from '../../../art/shapes.ts';
import { FAMILY_LOOKS } from '../../families.ts';
import { IRON, moulded, paintFlame, paintStar, SPARK, STEEL, stripes, WOOD } from './toys.ts';

function held(paint: (pen: Pen) => void): Drawing {
  return drawing([-18, -42, 18, 8], paint);
}

function paintHandle(pen: Pen, top: number, colour: string = WOOD): void {
  tube(pen, `M0 4 L0 ${top}`, 2.8, colour, 1.1);
}

export const HELD = {
  bankShot: held((pen) => {
    inked(pen, 'M-2.6 5 L-1.3 -37 L1.3 -37 L2.6 5Z', '#ffe2a8');
    inked(pen, 'M-2.6 5 L-2.1 -13 L2.1 -13 L2.6 5Z', '#2b7fd6', 0.8);
    inked(pen, slab([-1.8, -40, 1.8, -35], 1), FAMILY_LOOKS.aim.colour, 0.9);
  }),
  hotRail: held((pen) => {
    paintHandle(pen, -6, '#5fd95a');
    moulded(pen, 'M-6 -8 C-9 -20 -3 -30 7 -34 C3 -26 9 -18 6 -8Z', DANGER);
    inked(pen, 'M-6.5 -9 L-2 -11 L0 -8 L3 -11 L6.5 -9 Q0 0 -6.5 -9Z', '#5fd95a', 0.9);
  }),
  crescendo: held((pen) => {
    tube(pen, 'M0 -3 C9 -3 9 -17 0 -17', 2, GOLD, 1.1);
    moulded(pen, 'M-1.6 5 L-2 -18 Q-3 -27 -10 -31 L10 -31 Q3 -27 2 -18 L1.6 5Z', GOLD);
    inked(pen, oval(0, -31, 10, 2.8), '#a8681c', 1);
  }),
  encore: held((pen) => {
    paintHandle(pen, -20, '#3fae54');
    inked(pen, 'M0 -9 Q3 -18 10 -16 Q8 -8 0 -9Z', '#5fd95a', 0.9);
    moulded(pen, oval(0, -26, 8, 7.6), '#ff4f7e');
    line(pen, 'M0 -26 C4 -28 0 -32 -3 -29 C-7 -23 4 -19 5.5 -27', 1.1, '#8f1440');
  }),
  popGuns: held((pen) => {
    moulded(pen, 'M-3 -27 L-4.6 -35 L4.6 -35 L3 -27Z', WOOD);
    line(pen, oval(5.5, -10, 3.6), 1.4, STEEL);
    moulded(pen, 'M-3 -4 L3 -7 L14 -1 Q15 5 9 5Z', '#a8622c');
    moulded(pen, 'M-6 -29 L6 -29 L2.6 -23 L2.6 -3 L-2.6 -3 L-2.6 -23Z', STEEL);
    moulded(pen, slab([-4.6, -14, 3.6, -2], 2), FAMILY_LOOKS.pinball.colour);
    line(pen, 'M-4 -33 Q-14 -24 -4 -13', 0.9, WHITE);
  }),
  cannon: held((pen) => {
    moulded(pen, 'M-7.5 -5 L-5 -28 L5 -28 L7.5 -5 C7 5 -7 5 -7.5 -5Z', '#6f6a9a', () =>
      stripes(pen, [-13], 2.4, GOLD),
    );
    moulded(pen, slab([-7, -32, 7, -26], 2), FAMILY_LOOKS.pinball.colour);
  }),
  shortFuse: held((pen) => {
    tube(pen, 'M0 -22 Q0 -29 4 -31', 1.3, '#ffeec6', 0.8);
    for (const x of [-4.4, 4.4, 0]) moulded(pen, slab([x - 2.6, -23, x + 2.6, 1], 1.5), DANGER);
    line(pen, 'M-6.5 -12 L6.5 -12', 3, IRON);
    paintStar(pen, [5, -33], 5.5, SPARK);
  }),
  wildfire: held((pen) => {
    paintHandle(pen, -14);
    placed(pen, { at: [0, -17] }, () => paintFlame(pen, FIRE, SPARK));
    moulded(pen, 'M-6.5 -19 L6.5 -19 L3.5 -12 L-3.5 -12Z', STEEL);
  }),
  mirror: held((pen) => {
    paintHandle(pen, -12, FAMILY_LOOKS.swarm.colour);
    moulded(pen, oval(0, -23, 9, 11.5), FAMILY_LOOKS.swarm.colour);
    inked(pen, oval(0, -23, 6, 8.5), '#bfeaff', 0.5);
    line(pen, 'M-3 -22 L2 -28 M-1 -18 L3.5 -23', 1.4, WHITE);
  }),
  needle: held((pen) => {
    inked(pen, 'M0 -40 L2.8 -8 C4 8 -4 8 -2.8 -8Z', '#f2f6ff');
    line(pen, 'M0 -9 L0 -4', 1.5);
    tube(pen, 'M0 -7 C14 -8 4 -20 13 -24', 1.4, FAMILY_LOOKS.thin.colour, 0.7);
  }),
  highWire: held((pen) => {
    paintHandle(pen, -36, STEEL);
    const canopy = 'M-16 -24 C-13 -40 13 -40 16 -24 Q11 -28 6 -24 Q0 -28 -6 -24 Q-11 -28 -16 -24Z';
    moulded(pen, canopy, '#9a76ff', () => fill(pen, 'M0 -38 L6 -22 L-6 -22Z', WHITE));
  }),
  skewer: held((pen) => {
    inked(pen, 'M-1.2 5 L-1.2 -33 L0 -40 L1.2 -33 L1.2 5Z', STEEL, 1);
    ['#fff6e8', FAMILY_LOOKS.thin.colour, '#ffb3d4'].forEach((colour, sweet) => {
      moulded(pen, slab([-5, -14 - sweet * 8.5, 5, -8 - sweet * 8.5], 2), colour);
    });
  }),
  magnet: held((pen) => {
    tube(pen, 'M-7 -22 L-7 -11 C-7 -1 7 -1 7 -11 L7 -22', 6, DANGER, 1.2);
    mirrored(pen, () => inked(pen, slab([4, -26, 10, -19], 0.5), WHITE, 1));
  }),
} as const satisfies Partial<Record<Source, Drawing>>;
