import {
  fill,
  glow,
  inked,
  line,
  mirrored,
  oval,
  placed,
  star,
  within,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { FIRE, GOLD } from '../../art/colours.ts';
import { slab } from '../../art/shapes.ts';
import {
  BLUE,
  ball,
  bolt,
  brick,
  CREAM,
  flame,
  RED,
  rail,
  SKY,
  toy,
  trail,
  turned,
  VIOLET,
  WOOD,
} from './toys.ts';

function sock(pen: Pen, at: XY, turn: number): void {
  const shape = 'M-5 -17 L7 -17 L7 6 Q7 10 3 12 L-6 17 C-14 20 -17 10 -10 7 L-5 3Z';
  turned(pen, at, turn, 1, () =>
    toy(pen, shape, RED, () => {
      line(pen, 'M-6 -15 L8 -15', 5, CREAM);
      line(pen, 'M-6 -7 L8 -7 M-6 -1 L8 -1', 2.4, GOLD);
      fill(pen, oval(-12, 14, 6) + oval(8, 10, 5), CREAM);
    }),
  );
}

export function socks(pen: Pen): void {
  sock(pen, [-5, -3], 6);
  sock(pen, [11, 2], -6);
}

export function topShelf(pen: Pen): void {
  mirrored(pen, () => toy(pen, 'M9 11 L17 11 L17 22Z', WOOD));
  toy(pen, slab([-22, 8, 22, 13], 2), WOOD);
  brick(pen, [-10, 2], BLUE);
  brick(pen, [10, 2], VIOLET);
  placed(pen, { at: [0, -11] }, () => toy(pen, star(5, 5.6, 11.5), GOLD));
}

export function hotRail(pen: Pen): void {
  glow(pen, [-6, 0], 18, FIRE);
  flame(pen, [4, -11], 1.15, 62);
  flame(pen, [4, 11], 1, 74);
  flame(pen, [7, 1], 1.2, 68);
  rail(pen, -9, '#ff5f26');
  line(pen, 'M-9 -16 L-9 16', 2.2, '#fff08a');
}

export function crescendo(pen: Pen): void {
  for (const [step, colour] of [BLUE, VIOLET, RED].entries()) {
    const left = step * 11 - 21;
    toy(pen, slab([left, 10 - step * 9, left + 9, 21], 2), colour);
  }
  bolt(pen, [11, -3], 1.7, 8);
}

export function encore(pen: Pen): void {
  inked(pen, slab([-20, -18, 20, 19], 2), '#2b1d57', 1.3);
  glow(pen, [0, 6], 17, GOLD);
  placed(pen, { at: [0, 6] }, () => toy(pen, star(5, 5, 10.5), GOLD));
  mirrored(pen, () => {
    toy(pen, 'M2 -18 L21 -18 L21 20 L13 20 Q13 10 17 5 Q4 -2 2 -18Z', RED);
    line(pen, 'M10 -14 Q11 -5 18 2', 1, '#8c1f3a');
    trail(pen, 'M16 5 L21 5', GOLD, 2);
  });
  toy(pen, slab([-22, -21, 22, -15], 2.5), GOLD);
}

export function safetyNet(pen: Pen): void {
  const net = 'M-19 0 Q0 8 19 0 C15 27 -15 27 -19 0Z';
  ball(pen, [0, -1], 9.5);
  trail(pen, 'M-5 -21 L-5 -15 M5 -21 L5 -15', SKY, 2);
  inked(pen, net, '#3b2d73', 1.2);
  within(pen, net, () => {
    for (let x = -36; x < 24; x += 8) {
      mirrored(pen, () => line(pen, `M${x} 0 L${x + 24} 24`, 1.3, CREAM));
    }
  });
  trail(pen, 'M-19 0 Q0 8 19 0', GOLD);
  mirrored(pen, () => ball(pen, [19, 0], 3.4, RED));
}
