/** What heroes hold, leave lying about, and mark. */
import {
  around,
  centred,
  drawing,
  IVORY,
  inked,
  line,
  type Material,
  oval,
  type Pose,
  placed,
  solid,
  spike,
  tube,
  WHITE,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { standing } from '../../art/creatures/anatomy.ts';
import { drawBaby } from '../../art/creatures/companion.ts';
import { quillArt } from '../../art/items/shots.ts';
import { LEATHER, STRAW } from './breeds.ts';

const EARTH: Material = { light: '#c8925c', base: '#94603c', shade: '#5e3a2c' };
const BOW_STEPS = 5;

/** It aims to the right from the origin, which is the archer's middle. */
function bow(draw: number): Drawing {
  const tip: XY = [24 - 5 * draw, 24 - 3 * draw];
  const nock: XY = [tip[0] - 17 * draw, 0];
  return drawing([-4, -30, 54, 30], (pen) => {
    bothHalves(pen, () => {
      line(pen, `M${tip} L${nock}`, 1.3, WHITE);
      tube(pen, `M35 0 Q36 14 ${tip} L${tip[0] - 1} ${tip[1] + 2}`, 3, STRAW.base, 1.3);
    });
    tube(pen, 'M35 -4 L35 4', 4, LEATHER.base, 1.2);
    if (draw > 0) inked(pen, spike(nock, 0, 42, 4.4), IVORY.light, 1);
  });
}

/** Paints once as given and once upside down. */
function bothHalves(pen: Pen, paint: () => void): void {
  paint();
  placed(pen, { scale: [1, -1] }, paint);
}

/** A shepherd's crook, which points to the right from her paw. */
const CROOK = drawing([-24, -6, 48, 20], (pen) => {
  tube(pen, 'M-19 0 L34 0 C47 0 46 15 34 14 L30 12', 3, STRAW.shade, 1.3);
  inked(pen, oval(0, 0, 3.6), '#f8c890', 1.2);
});

const BRACKETS = centred(36, (pen) =>
  around(pen, [0, 0], 4, () => tube(pen, 'M18 -30 L30 -30 L30 -18', 3.4, '#e0b8ff', 1.6)),
);

export function drawAcornHelmet(pen: Pen): void {
  tube(pen, 'M2 -24 L1 -28', 1.6, LEATHER.base, 1);
  solid(pen, 'M-8 -16 C-8 -28 12 -29 12 -18 Q2 -19 -8 -16Z', LEATHER, { ink: 1.2 });
}

const DUG_IN = standing(24, [-22, -34, 24, 2], (pen) => {
  placed(pen, { at: [0, 1] }, () =>
    within(pen, 'M-30 -40 L30 -40 L30 -2 L-30 -2Z', () => {
      drawBaby(pen, -6);
      drawAcornHelmet(pen);
    }),
  );
  solid(pen, 'M-19 0 Q-16 -8 -9 -6 Q-2 -9 5 -6 Q14 -10 21 0Z', EARTH, { ink: 1.3 });
});

/** Flat on its back, with its feet in the air. */
const DAZED = standing(24, [-22, -32, 22, 8], (pen) => {
  placed(pen, { at: [0, -21], scale: [1, -0.8] }, () => {
    for (const x of [-3, 5]) inked(pen, oval(x, 1, 1.8, 3.4), '#8a4528', 1.1);
    drawBaby(pen, 40);
  });
});

export const PROPS = {
  bow: Array.from({ length: BOW_STEPS }, (_, step) => bow(step / (BOW_STEPS - 1))),
  crook: [CROOK],
  brackets: [BRACKETS],
  dugIn: [DUG_IN],
  dazed: [DAZED],
  /** In the blue of every other quill that can be picked up. */
  fallenQuill: [quillArt(1, '#5ff0ff', WHITE)],
} satisfies Record<string, Pose>;
