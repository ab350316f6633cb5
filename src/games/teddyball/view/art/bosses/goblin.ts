import {
  fill,
  INK,
  IVORY,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  placed,
  solid,
  tube,
} from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { bead, dashes, eyes, GILT, jointed, mouth, RED, WOOD } from './parts.ts';
import { type Poses, posesOf } from './poses.ts';

const PLUSH: Material = { light: '#c2f27c', base: '#74cc48', shade: '#3b8c45' };
const THREAD = '#2a6238';
const HEAD =
  'M0 -40 C30 -40 44 -20 46 2 C48 26 26 34 0 34 C-26 34 -48 26 -46 2 C-44 -20 -30 -40 0 -40Z';

/** A much-mended plush goblin, with a brick for a sceptre. */
export const GOBLIN_KING: Poses = posesOf('#9be15d', (pen, acting) => {
  robe(pen);
  mirrored(pen, () => jointed(pen, acting, [36, -14], 24, () => ear(pen)));
  solid(pen, HEAD, PLUSH, { markings: () => mending(pen) });
  placed(pen, { at: [-4, -33 - Math.abs(acting.lift) * 6], turn: -8 }, () => crown(pen));
  eyes(pen, acting.mood, { at: [17, -10], size: 11, iris: '#e8902a' });
  mouth(pen, acting.mood, { y: 14, width: 42, teeth: 'tusks' });
  solid(pen, 'M0 -6 Q6 -4 9 5 Q0 14 -9 5 Q-6 -4 0 -6Z', PLUSH, { ink: 1.3 });
  bead(pen, [-42, 34 - acting.lift * 14], 9, PLUSH);
  placed(pen, { at: [44, 36 - acting.lift * 44], turn: 38 - acting.lift * 22 }, () => sceptre(pen));
});

function robe(pen: Pen): void {
  solid(pen, 'M-34 14 Q-46 34 -46 50 Q0 58 46 50 Q46 34 34 14Z', RED);
  mirrored(pen, () => solid(pen, oval(19, 53, 13, 7), PLUSH));
  solid(pen, 'M-42 18 Q-40 46 0 45 Q40 46 42 18Z', IVORY);
  dashes(pen, 'M-30 34 Q0 46 32 33', 0, 3.4, INK);
}

function ear(pen: Pen): void {
  solid(pen, 'M0 -10 Q22 -20 42 -16 Q34 14 2 16Z', PLUSH);
  fill(pen, 'M8 -4 Q20 -12 33 -11 Q26 6 8 8Z', '#f0928c');
  dashes(pen, 'M10 12 Q30 7 37 -10', 2, 1, THREAD);
}

function mending(pen: Pen): void {
  dashes(pen, 'M0 -40 L0 -8', 3, 1.3, THREAD);
  inked(pen, 'M-47 2 L-31 0 L-28 16 L-45 20Z', '#e8c45c', 0.8);
  line(pen, 'M-40 -2 L-39 4 M-34 5 L-27 4 M-33 12 L-26 11 M30 4 L42 12 M36 4 L32 10 M41 7 L37 13');
}

function crown(pen: Pen): void {
  solid(pen, 'M-22 2 L-28 -25 L-13 -14 L0 -31 L13 -14 L28 -25 L22 2 Q0 7 -22 2Z', GILT);
  line(pen, 'M-22 -4 Q0 1 22 -4', 1.4, GILT.shade);
  mirrored(pen, () => bead(pen, [28, -26], 3, GILT));
  bead(pen, [0, -11], 4.5, RED);
}

function sceptre(pen: Pen): void {
  tube(pen, 'M0 10 L0 -24', 5, WOOD.base);
  for (const x of [-8, 8])
    inked(pen, `M${x - 4} -32 L${x - 4} -40 L${x + 4} -40 L${x + 4} -32Z`, RED.light);
  solid(pen, 'M-16 -35 L16 -35 L16 -18 L-16 -18Z', RED);
  bead(pen, [0, 0], 9, PLUSH);
}
