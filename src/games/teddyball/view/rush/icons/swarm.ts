import { fill, INK, line, mirrored, oval, sized, WHITE } from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { FIRE, GOLD } from '../../art/colours.ts';
import { dashed, slab } from '../../art/shapes.ts';
import {
  BLUE,
  ball,
  CREAM,
  GREEN,
  marble,
  PINK,
  RED,
  SKY,
  sparkle,
  toy,
  turned,
  VIOLET,
} from './toys.ts';

function face(pen: Pen, at: XY, radius: number, colour: string, isCross = false): void {
  ball(pen, at, radius, colour);
  sized(pen, at, radius / 11, () => {
    mirrored(pen, () => {
      fill(pen, oval(3.8, 0, 1.5, 2.1), INK);
      if (isCross) line(pen, 'M1.5 -2 L7 -4.6', 1.6);
    });
    line(pen, 'M-3 4.6 Q0 7.4 3 4.6', 1.4);
  });
}

export function twins(pen: Pen): void {
  face(pen, [-10, -5], 12, SKY);
  face(pen, [10, 6], 12, PINK);
}

export function marbles(pen: Pen): void {
  marble(pen, [2, -11], 10, GREEN);
  marble(pen, [-12, 8], 10, BLUE);
  marble(pen, [12, 12], 8.5, RED);
}

export function moons(pen: Pen): void {
  turned(pen, [0, 0], -25, 1, () => line(pen, oval(0, 0, 22, 10), 1.6, GREEN));
  toy(pen, 'M3 -17 C-21 -16 -21 17 1 17 Q11 17 16 7 C-2 13 -10 -7 3 -17Z', '#ffe98a');
  ball(pen, [16, -10], 5.5, VIOLET);
  ball(pen, [-17, 11], 4.5, SKY);
}

export function mirror(pen: Pen): void {
  turned(pen, [1, -1], 28, 1, () => {
    toy(pen, slab([-3, 8, 3, 24], 3), GOLD);
    toy(pen, oval(0, -5, 14, 16.5), GOLD);
    toy(pen, oval(0, -5, 9.6, 12), SKY, () => {
      line(pen, 'M-10 -2 L6 -16', 3.6, WHITE);
      line(pen, 'M-8 3 L10 -12', 1.4, WHITE);
    });
  });
  sparkle(pen, [-16, -14], 6);
}

export function juggler(pen: Pen): void {
  dashed(pen, 'M-15 4 C-15 -22 15 -22 15 4', 1.6, CREAM);
  turned(pen, [0, 13], 0, 1, () => {
    toy(pen, 'M-11 8 Q-12 -2 -19 2 Q-13 -12 -4 -1 L0 -12 L4 -1 Q13 -12 19 2 Q12 -2 11 8Z', VIOLET);
    toy(pen, slab([-12, 5, 12, 9], 2), GOLD);
  });
  ball(pen, [-15, -6], 6.5, RED);
  ball(pen, [0, -15], 6.5, GOLD);
  ball(pen, [15, -6], 6.5, GREEN);
}

export function gang(pen: Pen): void {
  face(pen, [-12, -8], 10, GREEN, true);
  face(pen, [12, -8], 10, FIRE, true);
  face(pen, [0, 8], 13.5, '#e8eeff', true);
}
