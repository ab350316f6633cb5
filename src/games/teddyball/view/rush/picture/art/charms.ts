/** What perks put on a ball of the drawn radius. What has a way to point, points right. */

import {
  around,
  burst,
  centred,
  drawing,
  fill,
  inked,
  line,
  mirrored,
  oval,
  type Shape,
  spike,
  star,
  tube,
  WHITE,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../../../kit/picture/drawing.ts';
import { evenStops, fade, halo } from '../../../../../../kit/picture/gradient.ts';
import { DANGER } from '../../../art/colours.ts';
import { BOLT, disc, glint, MIDDLE } from '../../../art/shapes.ts';
import { FAMILY_LOOKS } from '../../families.ts';
import { CHERRY, IRON, moulded, paintStar, SPARK, STEEL } from './toys.ts';

function paintBlade(pen: Pen, shape: Shape, rim: string): void {
  inked(
    pen,
    shape,
    halo(pen, MIDDLE, 22, [
      [0.45, rim],
      [0.8, WHITE],
    ]),
    1.1,
  );
}

export const CHARMS = {
  razor: centred(24, (pen) => paintBlade(pen, burst(4, 5, 22, 22), FAMILY_LOOKS.aim.colour)),
  saw: centred(26, (pen) => {
    paintBlade(pen, burst(14, 15, 24, 15), '#8793b0');
    line(pen, disc(14), 2.4, DANGER);
  }),
  shot: centred(22, (pen) => {
    paintBlade(pen, star(8, 13, 20), FAMILY_LOOKS.pinball.colour);
    inked(pen, disc(13.5), IRON, 0.8);
  }),
  spell: centred(26, (pen) => {
    inked(pen, star(5, 12, 24), SPARK, 1.1);
    fill(pen, star(5, 9.5, 18), '#a56bff');
  }),
  iron: centred(16, (pen) => {
    inked(pen, disc(14), '#8b88ad', 1);
    around(pen, MIDDLE, 8, () => fill(pen, oval(12.4, 0, 1.1), WHITE));
  }),
  seams: centred(11, (pen) =>
    mirrored(pen, () => {
      line(pen, 'M6.5 -7 Q1 0 6.5 7', 1.2, CHERRY);
      line(pen, 'M3 -4.5 L6.5 -3 M2 0 L5.6 0 M3 4.5 L6.5 3', 0.9, CHERRY);
    }),
  ),
  swirl: centred(23, (pen) =>
    around(pen, MIDDLE, 2, () =>
      fill(pen, 'M0 -21 Q20 -19 21 2 Q15 -15 0 -16Z', FAMILY_LOOKS.aim.colour),
    ),
  ),
  diamond: centred(8, (pen) => inked(pen, 'M0 -6.5 L4.5 0 L0 6.5 L-4.5 0Z', WHITE, 0.9)),
  bolt: centred(13, (pen) => inked(pen, BOLT, SPARK, 1)),
  /** Its white rim keeps it the brightest thing on the table. */
  cherry: centred(26, (pen) => {
    tube(pen, 'M0 -9 Q1 -17 8 -19', 1.8, '#5fd95a', 0.9);
    fill(pen, disc(7.6), CHERRY);
    glint(pen, 7.6);
    paintStar(pen, [9, -19], 6, SPARK);
  }),
  cometTail: drawing([-84, -19, 19, 19], (pen) => {
    const tail = 'M0 -17 C23 -17 23 17 0 17 L-60 15 L-36 7 L-83 0 L-36 -7 L-60 -15Z';
    fill(pen, tail, fade(pen, [10, 0], [-83, 0], evenStops([WHITE, '#5fd4ff', '#a56bff00'])));
    paintStar(pen, [-34, -7], 4, WHITE);
    paintStar(pen, [-52, 6], 3, WHITE);
  }),
  /** White, for tinting. The ball is in its cuff. */
  sock: drawing([-40, -15, 16, 22], (pen) => {
    const knit = 'M0 -12 L-27 -9 Q-38 -8 -37 3 L-35 14 C-31 23 -21 19 -22 9 L0 12Z';
    moulded(pen, knit, WHITE, () => line(pen, 'M-18 -12 L-18 12', 2.4, '#b9b4d0'));
    inked(pen, disc(13.5), WHITE, 1);
  }),
  dagger: drawing([-2, -11, 31, 11], (pen) => {
    inked(pen, 'M12 -4 L22 -3.5 L29 0 L22 3.5 L12 4Z', STEEL, 1);
    tube(pen, 'M12 -7.5 L12 7.5', 2.6, '#2b7fd6', 1);
  }),
  /** The right one. */
  wing: drawing([0, -20, 34, 10], (pen) => {
    for (const [angle, length] of [
      [10, 15],
      [-12, 21],
      [-32, 26],
    ] as const) {
      inked(pen, spike([7, 0], angle, length, 7.5, -6), '#e6dcff', 0.9);
    }
  }),
} as const satisfies Record<string, Drawing>;
