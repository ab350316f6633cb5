/** What perks throw. What has a way to point, points right. */

import {
  burst,
  centred,
  drawing,
  fill,
  inked,
  line,
  mirrored,
  oval,
  spike,
  tube,
  WHITE,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../../../kit/picture/drawing.ts';
import type { PelletKind } from '../../../../rules/perks.ts';
import { DANGER, GOLD } from '../../../art/colours.ts';
import { LIGHT_REACH } from '../../../art/lights.ts';
import { disc, glint, MIDDLE } from '../../../art/shapes.ts';
import { FAMILY_LOOKS } from '../../families.ts';
import { IRON, moulded, paintStar, SPARK, STEEL } from './toys.ts';

export interface PelletLook {
  readonly art: Drawing;
  /** The one that it is drawn for. */
  readonly radius: number;
}

function marble(glass: string, eye: string): Drawing {
  return centred(8, (pen) => {
    moulded(pen, disc(6), glass, () => fill(pen, 'M-6 3 Q-1 -6 6 -3 Q1 6 -6 3Z', eye));
    glint(pen, 6);
  });
}

function pellet(radius: number, paint: (pen: Pen) => void): PelletLook {
  return { radius, art: drawing([-20, -8, 8, 8], paint) };
}

export const PELLETS: Readonly<Record<PelletKind, PelletLook>> = {
  dart: pellet(4, (pen) => {
    inked(pen, 'M-8 0 L-18 -5.5 L-15 0 L-18 5.5Z', FAMILY_LOOKS.aim.colour, 0.9);
    inked(pen, 'M-10 -1.2 L-2 -2.6 L6 0 L-2 2.6 L-10 1.2Z', '#fff3c0', 0.9);
  }),
  shard: pellet(4, (pen) => inked(pen, 'M5.5 1 L0 -5 L-5.5 -1 L-1 5Z', '#ffc890', 1)),
  splinter: pellet(3, (pen) => inked(pen, 'M6 0 L-14 -3 L-11 0 L-18 2.6Z', '#f0c080', 0.9)),
  sting: pellet(3, (pen) =>
    moulded(pen, 'M6 0 L-9 -3.6 C-17 -4 -17 4 -9 3.6Z', GOLD, () =>
      line(pen, 'M-11 -5 L-11 5 M-5.5 -5 L-5.5 5', 2.2),
    ),
  ),
  marble: { radius: 6, art: marble('#2fbf8a', '#1c5fd0') },
};

export const MISSILES = {
  pachinkoBall: marble(GOLD, '#e0701c'),
  bomb: centred(17, (pen) => {
    tube(pen, 'M3 -6 Q5 -11 9 -11', 1.5, '#ffeec6', 0.8);
    moulded(pen, disc(8), IRON);
    paintStar(pen, [10, -11], 5.5, SPARK);
  }),
  /** White, for tinting. It reaches as far as a light does. */
  blast: centred(LIGHT_REACH + 1, (pen) => {
    fill(pen, burst(11, 27, LIGHT_REACH), WHITE);
  }),
  spearhead: drawing([-30, -13, 8, 13], (pen) =>
    inked(pen, 'M6 0 L-28 -11 L-20 0 L-28 11Z', WHITE, 1.3),
  ),
  /** Two yarns twisted together, unlike the chevrons that warn of a boss's beam. */
  stitch: centred(11, (pen) => {
    tube(pen, 'M6 -7 C6 0 -6 0 -6 7', 3, WHITE, 0.8);
    tube(pen, 'M-6 -7 C-6 0 6 0 6 7', 3, FAMILY_LOOKS.thin.colour, 0.8);
  }),
} as const satisfies Record<string, Drawing>;

/** For sprays. The white ones are tinted. */
export const BITS = {
  note: centred(12, (pen) => {
    tube(pen, 'M1.5 5 L1.5 -8 Q3 -3 7.5 -3', 2, WHITE, 1);
    inked(pen, oval(-2, 5.5, 4.2, 3.3), WHITE, 0.9);
  }),
  petal: centred(8, (pen) => inked(pen, 'M-6 0 C0 -9 9 -3 5 0 C9 3 0 9 -6 0Z', WHITE, 0.7)),
  sweet: centred(12, (pen) => {
    inked(pen, 'M-10 -4 L10 4 L10 -4 L-10 4Z', '#e0e0e0', 0.8);
    inked(pen, oval(0, 0, 5.4, 4.4), WHITE, 0.8);
  }),
  plume: centred(11, (pen) => inked(pen, spike([-9, 0], 0, 18, 7, 14), WHITE, 0.6)),
  slash: drawing([-44, -6, 44, 6], (pen) => fill(pen, 'M-43 0 Q0 -10 43 0 Q0 3 -43 0Z', WHITE)),
  coin: centred(10, (pen) => {
    moulded(pen, disc(8), GOLD);
    paintStar(pen, MIDDLE, 5, '#fff8d0');
  }),
  alarmClock: centred(26, (pen) => {
    mirrored(pen, () => {
      tube(pen, 'M8 12 L14 21', 3, STEEL);
      moulded(pen, oval(12, -15, 7.5, 6.5), GOLD);
    });
    moulded(pen, disc(17), DANGER);
    inked(pen, disc(12.5), WHITE, 0.7);
    line(pen, 'M0 -9 L0 0 L6 3', 2);
  }),
} as const satisfies Record<string, Drawing>;
