import {
  around,
  fill,
  INK,
  inked,
  line,
  mirrored,
  oval,
  placed,
  star,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { FIRE, GOLD } from '../../art/colours.ts';
import { disc, MIDDLE, slab } from '../../art/shapes.ts';
import {
  BLUE,
  ball,
  bang,
  bolt,
  brick,
  CREAM,
  flame,
  GREEN,
  marble,
  PINK,
  pin,
  portal,
  RED,
  SKY,
  STEEL,
  sparkle,
  toy,
  trail,
  turned,
  VIOLET,
} from './toys.ts';

export function buzzSaw(pen: Pen): void {
  around(pen, MIDDLE, 10, () => inked(pen, 'M-5 -14 L4 -22 L5 -13Z', WHITE, 1.2));
  toy(pen, disc(16), STEEL);
  line(pen, 'M-11 0 Q-11 -11 0 -11 M11 0 Q11 11 0 11', 1.4, WHITE);
  ball(pen, MIDDLE, 6.5, RED);
  fill(pen, disc(2), INK);
}

export function comet(pen: Pen): void {
  inked(pen, 'M-15 1 Q-4 -14 10 -21 L6 -12 L22 -21 L13 -5 L21 -8 Q14 6 0 16Z', FIRE, 1.3);
  fill(pen, 'M-11 1 Q-3 -9 3 -12 L2 -6 L13 -13 L7 -1 L12 -2 Q6 7 -1 11Z', '#ffe94d');
  ball(pen, [-8, 9], 11, '#f0304a');
}

export function crosshair(pen: Pen): void {
  bang(pen, MIDDLE, 11);
  trail(pen, disc(15), RED, 3.4);
  around(pen, MIDDLE, 4, () => trail(pen, 'M0 -21 L0 -10', CREAM, 2.8));
}

export function pachinko(pen: Pen): void {
  toy(pen, slab([-17, -20, 17, 20], 7), PINK);
  inked(pen, slab([-13, -16, 13, 16], 4), '#2b1d57', 0.8);
  for (const y of [-10, -1, 8]) {
    for (const x of y === -1 ? [-4.5, 4.5] : [-9, 0, 9]) fill(pen, oval(x, y, 1.6), GOLD);
  }
  marble(pen, [4, -10], 4.4, GREEN);
  marble(pen, [-7, 3], 4.4, SKY);
  marble(pen, [5, 12], 4.4, RED);
}

export function thunderGate(pen: Pen): void {
  portal(pen, MIDDLE, 16, 20);
  bolt(pen, MIDDLE, 1.9, 10);
}

export function firewall(pen: Pen): void {
  for (const x of [-11, 11]) flame(pen, [x, -5], 0.95, x);
  flame(pen, [0, -7], 1.2);
  for (const x of [-10, 10]) brick(pen, [x, 5], RED, 19, 9);
  brick(pen, [0, 15], RED, 19, 9);
  mirrored(pen, () => brick(pen, [15, 15], RED, 9, 9));
}

export function satellites(pen: Pen): void {
  turned(pen, [0, 1], -35, 1, () => {
    trail(pen, 'M-12 0 L12 0 M0 0 L0 -17', STEEL, 1.8);
    mirrored(pen, () =>
      toy(pen, slab([10, -7, 22, 7], 1.5), BLUE, () => {
        line(pen, 'M16 -7 L16 7 M10 0 L22 0', 1, CREAM);
      }),
    );
    toy(pen, 'M-8 -15 L8 -15 C6 -5 -6 -5 -8 -15Z', STEEL);
    ball(pen, [0, 1], 8, '#ffe98a');
    ball(pen, [0, -19], 2.2, RED);
  });
}

export function hallOfMirrors(pen: Pen): void {
  function pane(shape: string): void {
    trail(pen, shape, VIOLET, 4);
    toy(pen, shape, SKY, () => line(pen, 'M-6 2 L6 -10 M-6 9 L6 -3 M11 4 L20 -5', 2, WHITE));
  }
  mirrored(pen, () => pane('M11 -10 L20 -15 L20 17 L11 12Z'));
  pane('M-6 -12 C-6 -21 6 -21 6 -12 L6 13 L-6 13Z');
}

export function pinata(pen: Pen): void {
  const donkey = `M-16 -1 L2 -1 L2 -14 L4 -22 L8 -14 L19 -11 L19 -4 L12 -4 L12 19 L5 19 L5 12
    L-9 12 L-9 19 L-16 19Z`;
  trail(pen, 'M-16 1 Q-22 2 -21 10', GOLD, 2.2);
  toy(pen, donkey, PINK, () => {
    for (const [band, colour] of [GOLD, SKY, GREEN, VIOLET].entries()) {
      line(pen, `M-20 ${band * 6 - 2} L14 ${band * 6 - 2}`, 3.4, colour);
    }
  });
  fill(pen, oval(9, -10, 1.5), INK);
  ball(pen, [-9, -12], 5.5);
}

export function knitting(pen: Pen): void {
  mirrored(pen, () => pin(pen, [0, -2], 38, 44, GOLD));
  toy(pen, oval(0, 2, 13), VIOLET, () => {
    const strands = 'M-13 -2 Q0 -4 6 -12 M-12 4 Q3 2 11 -7 M-2 3 Q2 9 1 16 M4 0 Q9 6 7 14';
    line(pen, strands, 1.3, '#5a2fa8');
  });
}

export function wizard(pen: Pen): void {
  toy(pen, oval(0, 12, 21, 7), BLUE);
  toy(pen, 'M-12 11 Q-7 -8 0 -19 Q8 -23 15 -14 L7 -13 Q8 0 12 11 Q0 16 -12 11Z', BLUE, () => {
    line(pen, 'M-13 9 Q0 14 13 9', 4, PINK);
  });
  placed(pen, { at: [0, -1] }, () => inked(pen, star(5, 2.6, 6), GOLD, 0.8));
  ball(pen, [16, -12], 4.6);
  sparkle(pen, [-14, -9], 5.5, WHITE);
}
