import {
  burst,
  fill,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  placed,
  solid,
  spike,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { bead, charge, dashes, eyes, GILT, mouth, WOOD } from './parts.ts';
import { type Acting, type Poses, posesOf } from './poses.ts';

const FELT: Material = { light: '#a884f0', base: '#7048c4', shade: '#432a8c' };
const PAINT: Material = { light: '#dcffe0', base: '#92e8c0', shade: '#4aa898' };
const YARN: Material = { light: '#ffbe6b', base: '#ff7e3a', shade: '#c4482c' };
const TOP = 'M-44 18 Q0 0 44 18 Q46 34 16 48 Q6 52 0 62 Q-6 52 -16 48 Q-46 34 -44 18Z';
const HAT = 'M-26 -30 Q-20 -56 -22 -60 Q-36 -64 -50 -54 Q-34 -84 -6 -74 Q14 -62 26 -30Z';
const VANES = ['#ff6f91', '#ffe066', '#5ff0d0', '#8f9bff'];

/** A wooden spinning top in a witch's hat, with a pinwheel for a wand. */
export const WIND_WITCH: Poses = posesOf('#5ff0d0', (pen, acting) => {
  line(pen, 'M-46 42 Q-34 56 -14 56 M46 42 Q36 54 18 57 M-22 63 Q0 74 24 63', 2.4, '#b8fff0b0');
  for (const [index, angle] of [178, 156, 134].entries()) {
    const streaming = angle + acting.lift * 30;
    solid(pen, spike([-22, -18 + index * 7], streaming, 44 - index * 4, 17, 16), YARN, {
      ink: 1.4,
    });
  }
  solid(pen, spike([26, -22], 70, 38, 18, -16), YARN, { ink: 1.4 });
  solid(pen, TOP, FELT, { markings: () => stripes(pen, acting) });
  solid(pen, oval(0, -4, 31, 28), PAINT, {
    markings: () => mirrored(pen, () => fill(pen, oval(22, 6, 6, 4), '#ff8fa8')),
  });
  eyes(pen, acting.mood, { at: [13, -8], size: 9, iris: '#a040e0', hasLashes: true });
  mouth(pen, acting.mood, { y: 11, width: 24 });
  solid(pen, 'M0 -5 Q12 -5 24 8 Q10 4 -1 5 Q-5 0 0 -5Z', PAINT, { ink: 1.2 });
  placed(pen, { at: [0, -Math.abs(acting.lift) * 5], turn: -4 }, () => hat(pen));
  placed(pen, { at: [44, 24 - acting.lift * 26], turn: 26 - acting.lift * 6 }, () =>
    pinwheel(pen, acting),
  );
});

function stripes(pen: Pen, { lift }: Acting): void {
  tube(pen, 'M-48 20 Q0 42 48 20', 7, '#5ff0d0', 1);
  tube(pen, 'M-34 40 Q0 52 34 40', 4, GILT.base, 1);
  dashes(pen, `M${-48 + lift * 16} 20 Q0 42 48 20`, 0, 3.4, WHITE);
}

function hat(pen: Pen): void {
  solid(pen, 'M-56 -22 Q-30 -42 8 -38 Q40 -38 54 -30 Q34 -17 0 -21 Q-30 -22 -56 -22Z', FELT);
  solid(pen, HAT, FELT, { markings: () => tube(pen, 'M-28 -37 Q0 -32 28 -39', 8, '#2fd0b4', 1) });
  tube(pen, 'M-3 -40 L7 -40 L7 -31 L-3 -31Z', 2.2, GILT.base, 1);
  placed(pen, { at: [-51, -50] }, () => inked(pen, burst(5, 1.5, 7), GILT.base));
}

function pinwheel(pen: Pen, acting: Acting): void {
  charge(pen, acting, [0, -34], '#5ff0d0');
  tube(pen, 'M0 12 L0 -34', 3, WOOD.base);
  for (const [index, colour] of VANES.entries()) {
    placed(pen, { at: [0, -34], turn: index * 90 + acting.lift * 200 }, () => {
      inked(pen, 'M0 0 L0 -21 Q13 -14 10 -6Z', colour, 1.1);
      fill(pen, 'M0 0 L0 -21 L4 -8Z', '#00000030');
    });
  }
  bead(pen, [0, -34], 2.6, GILT);
  bead(pen, [0, 0], 6.5, PAINT);
}
