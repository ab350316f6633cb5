import { fill, inked, line, mirrored, oval, WHITE } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { GOLD } from '../../art/colours.ts';
import { slab } from '../../art/shapes.ts';
import {
  BLUE,
  ball,
  bang,
  bolt,
  bumper,
  CREAM,
  GREEN,
  PINK,
  portal,
  RED,
  SKY,
  SLATE,
  STEEL,
  toy,
  trail,
  turned,
  WOOD,
} from './toys.ts';

export function splitters(pen: Pen): void {
  mirrored(pen, () => {
    trail(pen, 'M0 8 L12 -11', SKY, 4);
    ball(pen, [14, -14], 7.5);
  });
  bumper(pen, [0, 9], 13);
}

export function popGuns(pen: Pen): void {
  turned(pen, [-2, 2], -22, 1, () => {
    toy(pen, 'M-16 -2 L-5 -2 L-8 14 L-19 14Z', WOOD);
    trail(pen, 'M-5 6 Q1 8 1 0', GOLD, 1.6);
    toy(pen, slab([-18, -9, 7, 1], 3), PINK, () => line(pen, 'M-8 -10 L-8 2', 3, CREAM));
    toy(pen, slab([5, -11, 10, 3], 2), GOLD);
    line(pen, 'M8 3 Q14 15 19 0', 1.2, CREAM);
    toy(pen, 'M15 -7 L22 -9 L22 1 L15 -1Z', '#f0c48a');
  });
}

export function battery(pen: Pen): void {
  portal(pen, [0, 12], 22, 10);
  toy(pen, slab([-4, -22, 4, -16], 1.5), STEEL);
  toy(pen, slab([-10, -18, 10, 15], 3.5), GREEN, () => line(pen, 'M-10 -16 L10 -16', 7, SLATE));
  bolt(pen, [0, 1], 1);
}

export function kickers(pen: Pen): void {
  trail(pen, 'M-7 19 L7 15 L-7 11 L7 7 L-7 3', STEEL, 2.6);
  toy(pen, slab([-13, 18, 13, 22], 2), SLATE);
  toy(pen, slab([-14, -4, 14, 3], 3), RED);
  ball(pen, [0, -14], 8);
  mirrored(pen, () => trail(pen, 'M13 -10 L19 -16', GOLD, 2.2));
}

export function rampKit(pen: Pen): void {
  toy(pen, 'M-22 20 L-22 16 Q10 14 13 -10 L21 -10 L21 20Z', BLUE, () => {
    line(pen, 'M17 0 L17 20 M9 11 L9 20 M1 16 L1 20', 1.6, '#27418f');
  });
  trail(pen, 'M-21 15 Q10 13 13 -10', PINK);
  trail(pen, 'M-19 6 L-12 4 M-19 -2 L-14 -3', WHITE, 1.6);
  ball(pen, [-1, -5], 8.5);
}

export function cannon(pen: Pen): void {
  bang(pen, [12, -12], 11);
  turned(pen, [-4, 4], -42, 1, () => {
    toy(pen, 'M-9 -9 L13 -6 L13 6 L-9 9 C-21 9 -21 -9 -9 -9Z', '#7d6fb8');
    toy(pen, slab([11, -8, 16, 8], 2), GOLD);
  });
  toy(pen, oval(-5, 13, 9), RED);
  inked(pen, oval(-5, 13, 4.6), CREAM, 0.8);
  fill(pen, oval(-5, 13, 1.8), SLATE);
}
