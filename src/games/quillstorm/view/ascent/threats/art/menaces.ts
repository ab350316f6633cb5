import {
  around,
  cycle,
  drawing,
  type Edges,
  fill,
  IVORY,
  inked,
  line,
  type Material,
  mirrored,
  oval,
  type Pose,
  placed,
  polyline,
  type Shape,
  sine,
  solid,
  spike,
  tube,
  WHITE,
  within,
} from '../../../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../../../kit/picture/drawing.ts';
import { rimmed } from '../../../../../../kit/picture/rim.ts';
import { drawFang } from '../../../art/creatures/anatomy.ts';

const ICE: Material = { light: '#ffffff', base: '#b8ecff', shade: '#5c9ce8' };
const BRIAR: Material = { light: '#b0508c', base: '#7c2c64', shade: '#48183f' };
const ROCK: Material = { light: '#f0c08a', base: '#b87848', shade: '#6e4030' };
const HUSK: Material = { light: '#d0ec64', base: '#86bc34', shade: '#467c34' };
const NUT: Material = { light: '#d8804a', base: '#9c4828', shade: '#5c2420' };
const SPORE: Material = { light: '#f4c8ff', base: '#c070e8', shade: '#7c3cb0' };
const CAP: Material = { light: '#ff7a5c', base: '#e8342e', shade: '#9c1c38' };
const FUR: Material = { light: '#a56ae8', base: '#7438bc', shade: '#46228a' };
const STRAW = ['#8a5a34', '#d8a860', '#f8dc9a'];
const PERIL = '#ff2d95';

/** All that hurts wears the pink edge of the enemies' shots, which sets it apart from scenery. */
function harmful(box: Edges, paint: (pen: Pen) => void): Drawing {
  return rimmed(drawing(box, paint), 2, PERIL);
}

function drawThorns(pen: Pen): void {
  const heights = [24, 33, 27, 37, 29, 35, 23];
  heights.forEach((height, index) => {
    const x = (index - 3) * 15;
    const lean = (index % 2 ? 9 : -11) + x * 0.2;
    solid(pen, spike([x, -2], -90 + lean, height, 10, lean), IVORY, { ink: 1.4 });
  });
  tube(pen, 'M-53 -3 Q-40 -20 -26 -6 Q-12 4 0 -11 Q12 -20 26 -6 Q40 -18 53 -3', 5, BRIAR.base);
  tube(pen, 'M-50 -3 Q-36 0 -24 -11 Q-12 -18 0 -5 Q14 0 26 -12 Q38 -14 48 -3', 4, BRIAR.light);
}

function drawIcicle(pen: Pen): void {
  solid(pen, 'M-13 -27 L13 -27 L11 -6 L7 -13 L0 29 L-6 -8 L-10 2Z', ICE, {
    ink: 1.5,
    markings: () => fill(pen, 'M-3 -27 L3 -27 L0 20Z', WHITE),
  });
}

function drawTumbleweed(pen: Pen): void {
  around(pen, [0, 0], 9, () => inked(pen, spike([14, 0], 12, 9, 4), IVORY.base, 0.9));
  inked(pen, oval(0, 0, 15.5), '#4a2a24', 1.5);
  for (const [layer, colour] of STRAW.entries()) {
    placed(pen, { turn: layer * 27 }, () =>
      around(pen, [0, 0], 5, () =>
        line(pen, `M${-3 + layer * 3} ${layer * 2} C8 -12 20 -2 8 12`, 2 - layer * 0.3, colour),
      ),
    );
  }
}

/** A crest of broken ground that runs to the right. */
function drawTremor(pen: Pen, heave: number): void {
  solid(pen, `M-26 -1 L-20 ${-11 - heave} L-12 -1Z`, ROCK, { ink: 1.4 });
  solid(pen, `M-15 -1 L-5 ${-21 + heave} L4 -1Z`, ROCK, { ink: 1.4 });
  solid(pen, `M-3 -1 L3 -17 L13 ${-30 - heave} L14 -15 L18 -1Z`, ROCK, {
    ink: 1.6,
    markings: () => line(pen, 'M7 0 L9 -9 L6 -13 L11 -22', 1.8, '#fff08a'),
  });
}

function drawConker(pen: Pen): void {
  around(pen, [0, 0], 11, () => inked(pen, spike([13, 0], 0, 9, 5), HUSK.light, 1));
  solid(pen, oval(0, 0, 15), HUSK);
  solid(pen, 'M-11 -4 Q0 -11 11 4 Q-2 11 -11 -4Z', NUT, { ink: 1.1 });
}

function drawSpores(pen: Pen): void {
  const cloud = oval(-13, 5, 12) + oval(-5, -10, 13) + oval(12, -5, 12) + oval(8, 11, 13);
  inked(pen, cloud, SPORE.shade, 1.6);
  within(pen, cloud, () => placed(pen, { at: [1, -5] }, () => fill(pen, cloud, SPORE.base)));
  fill(pen, oval(-7, -15, 6, 4) + oval(14, -10, 4, 3), SPORE.light);
  mirrored(pen, () => inked(pen, 'M3 1 L12 -5 Q12 5 3 1Z', '#e8ff7a', 1.1));
  inked(pen, oval(0, 10, 3, 4.5), '#2a0c3c', 0.6);
}

function drawToadstool(pen: Pen): void {
  solid(pen, 'M-9 -1 Q-5 -20 -8 -38 L8 -38 Q5 -20 10 -1Z', IVORY);
  for (const x of [-17, 0, 17]) drawFang(pen, [x, -54 + Math.abs(x) * 0.4], -90 + x * 2, 13);
  solid(pen, 'M-28 -30 C-28 -64 28 -64 28 -30 Q0 -37 -28 -30Z', CAP, {
    markings: () =>
      fill(pen, oval(-14, -42, 5, 4) + oval(4, -48, 4, 3) + oval(17, -39, 4), IVORY.light),
  });
}

function drawBatling(pen: Pen, flap: number): void {
  mirrored(pen, () =>
    placed(pen, { at: [3, 0], turn: flap }, () =>
      solid(pen, 'M0 -3 L10 -9 L22 1 Q16 0 14 6 Q10 2 7 7 Q4 3 0 5Z', FUR, { ink: 1.2 }),
    ),
  );
  solid(pen, 'M-6 -11 L-2 -6 L2 -6 L6 -11 C10 12 -10 12 -6 -11Z', FUR, { ink: 1.2 });
  fill(pen, oval(-2.4, -1.5, 1.7) + oval(3, -1.5, 1.7), '#ffe14a');
}

function drawWhirlwind(pen: Pen, phase: number): void {
  for (let band = 0; band < 6; band++) {
    const x = sine(phase + band * 65) * (5 - band * 0.5);
    const radius = 6 + band * 4.2;
    solid(pen, oval(x, -6 - band * 10.5, radius, 6.5), { ...ICE, base: '#c8d8f4' }, { ink: 1.3 });
  }
  fill(pen, oval(sine(phase + 325) * 2.5, -60, 19, 3), '#4c5ca0');
}

/** One length of a bolt. It begins and ends straight down its middle, so that lengths join up. */
function bolt(kinks: readonly XY[], fork: Shape): Drawing {
  const path = polyline([[0, -4], [0, 3], ...kinks, [0, 147], [0, 154]]);
  return drawing([-34, -1, 34, 151], (pen) => {
    pen.lineJoin = 'miter';
    line(pen, fork, 4.5, PERIL);
    line(pen, path, 12, PERIL);
    line(pen, path, 8, '#ffe45c');
    line(pen, fork, 2, '#fff6b0');
    line(pen, path, 4.5, WHITE);
  });
}

export const BOLT_LENGTH = 150;

/** Those that stand on the ground have their origin there, and the rest in their middle. */
export const MENACE_ART = {
  thorns: [harmful([-60, -42, 60, 3], drawThorns)],
  icicle: [harmful([-16, -30, 16, 33], drawIcicle)],
  tumbleweed: [harmful([-25, -25, 25, 25], drawTumbleweed)],
  tremor: [-2, 2].map((heave) => harmful([-29, -36, 21, 2], (pen) => drawTremor(pen, heave))),
  conker: [harmful([-24, -24, 24, 24], drawConker)],
  spores: [harmful([-28, -28, 28, 28], drawSpores)],
  toadstool: [harmful([-31, -70, 31, 2], drawToadstool)],
  batling: [-30, 20].map((flap) => harmful([-27, -19, 27, 15], (pen) => drawBatling(pen, flap))),
  whirlwind: cycle(3, (phase) => harmful([-33, -68, 33, 3], (pen) => drawWhirlwind(pen, phase))),
  bolt: [
    bolt(
      [
        [-15, 52],
        [9, 44],
        [-6, 108],
        [13, 99],
      ],
      'M9 44 L24 70 L18 72 L29 96',
    ),
    bolt(
      [
        [14, 38],
        [-4, 45],
        [10, 74],
        [-17, 118],
        [-3, 114],
      ],
      'M-4 45 L-22 62 L-17 70 L-29 88',
    ),
  ],
} satisfies Record<string, Pose>;
