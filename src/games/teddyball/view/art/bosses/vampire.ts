import {
  fill,
  IVORY,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  solid,
  spike,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { bead, dashes, eyes, GILT, jointed, mouth, RED } from './parts.ts';
import { type Poses, posesOf } from './poses.ts';

const VELVET: Material = { light: '#8060b8', base: '#4c3080', shade: '#2c1a54' };
const FELT: Material = { light: '#faf4ff', base: '#d4c4f0', shade: '#9880c8' };
const CAPE = 'M-10 -6 Q24 -30 58 -16 Q48 -2 54 16 Q38 14 34 34 Q20 26 8 42 L-14 30Z';
const FACE = 'M0 -48 C40 -48 34 -10 26 2 Q14 20 0 21 Q-14 20 -26 2 C-34 -10 -40 -48 0 -48Z';
const HAIR =
  'M-40 -12 L-40 -56 L40 -56 L40 -12 L28 -18 Q28 -38 15 -37 Q6 -35 0 -23 Q-6 -35 -15 -37 Q-28 -38 -28 -18Z';

/** A felt puppet whose cape is a bat's wings. */
export const THE_COUNT: Poses = posesOf('#ff3d5e', (pen, acting) => {
  mirrored(pen, () => {
    jointed(pen, acting, [22, 14], 36, () => cape(pen));
    solid(pen, 'M0 18 L28 12 Q36 -22 52 -50 Q24 -46 0 -24Z', VELVET);
    fill(pen, 'M20 8 Q30 -20 44 -44 L20 -34Z', RED.base);
  });
  solid(pen, 'M-26 8 Q-38 30 -28 50 L-12 46 L0 58 L12 46 L28 50 Q38 30 26 8Z', VELVET, {
    markings: () => {
      inked(pen, 'M-17 10 L17 10 L0 50Z', WHITE, 1);
      dashes(pen, 'M-22 20 L-5 50 M22 20 L5 50', 2.5, 1.1, FELT.shade);
    },
  });
  mirrored(pen, () => {
    solid(pen, 'M0 28 L14 22 L14 34Z', RED, { ink: 1.2 });
    solid(pen, spike([26, -10], -34, 22, 14, -12), FELT, { ink: 1.4 });
  });
  bead(pen, [0, 28], 4, GILT);
  solid(pen, FACE, FELT, {
    markings: () => {
      inked(pen, HAIR, VELVET.shade, 0.8);
      line(pen, 'M-20 -42 Q-8 -44 -3 -36 M20 -42 Q8 -44 3 -36', 2, VELVET.light);
      mirrored(pen, () => fill(pen, oval(14, -11, 11, 10), '#9870d070'));
    },
  });
  eyes(pen, acting.mood, { at: [14, -15], size: 9, iris: '#f02850' });
  line(pen, 'M-3 -4 L0 -1 L3 -4', 1.5);
  mouth(pen, acting.mood, { y: 5, width: 28, teeth: 'fangs' });
});

function cape(pen: Pen): void {
  solid(pen, CAPE, RED, {
    markings: () => {
      line(pen, 'M0 -4 Q30 -6 54 16 M0 -2 Q22 8 34 34', 1.8, '#70123a');
      dashes(pen, 'M50 -12 Q42 -2 47 10 Q34 10 31 26 Q20 22 10 34', 2.5, 1.1, '#ffc0b8');
    },
  });
  tube(pen, 'M-8 -6 Q24 -30 58 -16', 4, VELVET.base);
  inked(pen, spike([30, -21], -80, 10, 5, 16), IVORY.base, 1);
}
