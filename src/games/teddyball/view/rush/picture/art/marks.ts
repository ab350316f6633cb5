/** What perks put on the table, its parts and its enemies. */

import {
  around,
  centred,
  drawing,
  fill,
  inked,
  line,
  mirrored,
  oval,
  type Shape,
  sized,
  spike,
  tube,
  WHITE,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../../../kit/picture/drawing.ts';
import { DANGER, FIRE, GOLD } from '../../../art/colours.ts';
import { BOLT, disc, MIDDLE, slab } from '../../../art/shapes.ts';
import { FAMILY_LOOKS } from '../../families.ts';
import { CHERRY, FRIENDLY_FLAME, moulded, paintFlame, SPARK, stripes, WOOD } from './toys.ts';

export const NET_WIDTH = 28;

const SOCK: Shape = 'M-3 -10 L6 -10 L6.5 4 Q6.5 9 0 10 C-12 13 -13 3 -3 1Z';

export const MARKS = {
  /** Its middle is open, for the brick's count. */
  target: centred(31, (pen) => {
    tube(pen, disc(21), 8, DANGER, 1.2);
    line(pen, disc(21), 2.8, WHITE);
    around(pen, MIDDLE, 4, () => inked(pen, 'M17 0 L29 -5 L29 5Z', WHITE, 1));
  }),
  /** White, for tinting. */
  sock: centred(13, (pen) => inked(pen, SOCK, WHITE, 1.2)),
  /** Its colours keep it from being read as a digit. */
  stripedSock: centred(13, (pen) =>
    moulded(pen, SOCK, '#fff3c0', () => {
      stripes(pen, [-8, -2.5], 3, CHERRY);
      fill(pen, oval(-9, 7, 4.5), CHERRY);
    }),
  ),
  crown: centred(11, (pen) =>
    inked(pen, 'M-7 5 L-9 -5 L-3.5 -1 L0 -7 L3.5 -1 L9 -5 L7 5Z', GOLD, 1.2),
  ),
  cross: centred(10, (pen) => {
    inked(pen, disc(8), '#c4142c', 1);
    line(pen, 'M-3.4 -3.4 L3.4 3.4 M3.4 -3.4 L-3.4 3.4', 2.4, WHITE);
  }),
  /** White, for tinting. */
  badge: centred(14, (pen) => {
    inked(pen, disc(12), WHITE, 1);
    fill(pen, disc(9.8), '#3a3654');
  }),
  net: drawing([-NET_WIDTH / 2, -9, NET_WIDTH / 2, 10], (pen) => {
    for (let x = -28; x <= 14; x += 14) {
      line(pen, `M${x} -6 L${x + 14} 9 M${x + 14} -6 L${x} 9`, 1.3, '#fff3c0');
    }
    tube(pen, 'M-20 -6 L20 -6', 2.6, GOLD, 0.9);
  }),
  flame: drawing([-11, -24, 11, 2], (pen) => paintFlame(pen, FIRE, SPARK)),
  friendlyFlame: drawing([-11, -24, 11, 2], (pen) => paintFlame(pen, FRIENDLY_FLAME, WHITE)),
  /** These three stand round a bumper of the drawn radius. */
  corks: centred(32, (pen) =>
    around(pen, MIDDLE, 4, () => {
      inked(pen, slab([24, -2.6, 30, 2.6], 1), WOOD, 1);
      inked(pen, slab([18.5, -4, 25, 4], 1), FAMILY_LOOKS.pinball.colour, 1);
    }),
  ),
  pins: centred(31, (pen) =>
    around(pen, MIDDLE, 12, () => inked(pen, oval(26, 7, 2.2), GOLD, 0.8)),
  ),
  split: centred(14, (pen) =>
    mirrored(pen, () => {
      inked(pen, 'M2 -8 C13 -8 13 8 2 8 L4 3 L1 -1 L4 -4Z', WHITE, 1.1);
    }),
  ),
  cloud: drawing([-24, -15, 24, 20], (pen) => {
    sized(pen, [0, 9], 0.8, () => inked(pen, BOLT, SPARK, 1));
    moulded(pen, 'M-15 5 C-25 4 -22 -7 -12 -6 C-9 -16 7 -15 9 -7 C22 -10 26 5 15 5Z', '#8a7cd8');
  }),
  /** A piñata's paper ruff. */
  frill: drawing([-21, -3, 21, 17], (pen) => {
    ['#ff66cf', '#ffdc4a', '#4fe3ec', '#5fd95a', '#ff9a3c'].forEach((colour, strip) => {
      inked(pen, spike([strip * 7 - 14, 0], 110 - strip * 10, 14, 7), colour, 0.8);
    });
  }),
} as const satisfies Record<string, Drawing>;
