import {
  burst,
  fill,
  IVORY,
  inked,
  type Material,
  mirrored,
  oval,
  placed,
  sine,
  solid,
  spike,
  towards,
  tube,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { bead, charge, dashes, eyes, GILT, mouth, RED, TIN } from './parts.ts';
import { type Acting, type Poses, posesOf } from './poses.ts';

const MAGENTA: Material = { light: '#ff9cf0', base: '#e844c8', shade: '#9c2498' };
const TEAL: Material = { light: '#b0fff0', base: '#38d8c8', shade: '#1c8c9c' };
const MASK: Material = { light: '#ffffff', base: '#fff0ec', shade: '#d8b0d0' };
const BOX = 'M-36 26 L36 26 L32 62 L-32 62Z';
const GLOVE = `M-7 6 Q-17 -6 -10 -6 L-6 -3 Q-5 -13 0 -9 L1 -4 Q6 -13 9 -7 L7 -2 Q16 -6 14 0
  Q6 10 -7 6Z`;
const HORN = 'M0 -28 C6 -62 50 -72 60 -34 C48 -48 34 -42 31 -20Z';

/** A jack-in-the-box that juggles dice. */
export const CHAOS_CHAMPION: Poses = posesOf('#ff6bf0', (pen, acting) => {
  mirrored(pen, () => arm(pen, acting));
  box(pen, acting);
  placed(
    pen,
    { at: [0, -acting.lift * 6], turn: acting.mood === 'sly' ? acting.lift * 30 - 3 : 0 },
    () => {
      tube(pen, 'M-10 16 L12 20 L-12 24 L10 28', 3, TIN.base);
      for (const [index, angle] of [12, 168, 38, 142, 64, 116, 90].entries()) {
        const ruff = spike(towards([0, -4], angle, 14), angle, 34 - sine(angle) * 14, 18);
        solid(pen, ruff, index % 4 < 2 ? GILT : RED, { ink: 1.2 });
      }
      head(pen, acting);
    },
  );
});

function box(pen: Pen, { lift }: Acting): void {
  const handle = 46 + (lift > 0 ? 10 : -6);
  tube(pen, `M32 46 L43 46 L43 ${handle} L50 ${handle}`, 2.6, TIN.base);
  bead(pen, [52, handle], 4, RED);
  solid(pen, BOX, MAGENTA, {
    markings: () => {
      for (const x of [-22, 0, 22])
        inked(
          pen,
          `M${x} 29 L${x + 11} 44 L${x} 59 L${x - 11} 44Z`,
          x ? TEAL.base : GILT.base,
          0.7,
        );
    },
  });
  tube(pen, BOX, 3, GILT.base, 1.1);
}

function arm(pen: Pen, acting: Acting): void {
  const hand: XY = [62, 18 - acting.lift * 22];
  const sleeve = `M30 30 Q54 36 ${hand}`;
  tube(pen, sleeve, 6, TIN.base);
  dashes(pen, sleeve, 0, 2.4, TIN.shade);
  charge(pen, acting, hand, '#ff6bf0');
  placed(pen, { at: hand }, () => solid(pen, GLOVE, MASK, { ink: 1.4 }));
  placed(pen, { at: [hand[0] + 4, hand[1] - 22], turn: 20 + acting.lift * 140 }, () => {
    solid(pen, 'M-7 -7 L7 -7 L7 7 L-7 7Z', IVORY, { ink: 1.4 });
    for (const pip of [-3.6, 0, 3.6]) fill(pen, oval(pip, pip, 1.6), RED.shade);
  });
}

function head(pen: Pen, { mood }: Acting): void {
  solid(pen, 'M-16 -36 Q-10 -62 8 -70 Q6 -52 16 -36Z', GILT);
  bead(pen, [9, -71], 4.5, RED);
  solid(pen, HORN, MAGENTA);
  placed(pen, { scale: [-1, 1] }, () => solid(pen, HORN, TEAL));
  mirrored(pen, () => bead(pen, [60, -32], 5, GILT));
  solid(pen, oval(0, -11, 33, 29), MASK, {
    markings: () => {
      fill(pen, 'M-15 -40 L-5 -16 L-15 4 L-25 -16Z', MAGENTA.base);
      placed(pen, { at: [15, -16] }, () => fill(pen, burst(4, 6, 19), TEAL.base));
    },
  });
  solid(pen, 'M-30 -27 L-32 -43 L-16 -39 L0 -50 L16 -39 L32 -43 L30 -27 Q0 -38 -30 -27Z', GILT, {
    ink: 1.4,
  });
  eyes(pen, mood, { at: [15, -16], size: 9, iris: '#8838e0' });
  mouth(pen, mood, { y: 2, width: 36 });
  bead(pen, [0, -6], 5, RED);
}
