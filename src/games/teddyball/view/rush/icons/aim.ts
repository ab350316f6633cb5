import { inked, line, mirrored, oval, WHITE } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { FIRE, GOLD } from '../../art/colours.ts';
import { HEART, slab } from '../../art/shapes.ts';
import {
  BLUE,
  ball,
  bang,
  brick,
  dart,
  PINK,
  paddle,
  RED,
  rail,
  SKY,
  SLATE,
  STEEL,
  sparkle,
  target,
  tip,
  toy,
  trail,
  turned,
  VIOLET,
  WOOD,
} from './toys.ts';

export function razorEdge(pen: Pen): void {
  turned(pen, [0, 0], -30, 1, () => {
    toy(pen, slab([-19, -11, 19, 11], 2.5), STEEL, () => {
      line(pen, 'M-19 -9.4 L19 -9.4 M-19 9.4 L19 9.4', 3, SKY);
    });
    line(pen, 'M-12 0 L12 0 M-8 -3 L-8 3 M8 -3 L8 3', 2.6, SLATE);
    inked(pen, oval(0, 0, 3), SLATE, 0.4);
  });
  sparkle(pen, [12, -15], 7, WHITE);
}

export function curveball(pen: Pen): void {
  inked(pen, 'M14 21 C-26 20 -28 -14 4 -18 L6 -2 C-14 -2 -16 14 14 21Z', SKY, 1.3);
  line(pen, 'M-6 13 C-17 6 -15 -7 0 -10', 1.6, WHITE);
  ball(pen, [9, -9], 11.5);
  line(pen, 'M2 -17 Q8 -10 2 -1 M16 -17 Q10 -9 16 -1', 1.4, RED);
}

export function bankShot(pen: Pen): void {
  rail(pen, -18, VIOLET);
  trail(pen, 'M14 19 L-12 2 L8 -11', SKY, 4);
  bang(pen, [-12, 2], 9);
  ball(pen, [12, -13], 8);
}

export function sweetSpot(pen: Pen): void {
  paddle(pen, [0, 17], 42);
  dart(pen, [0, -10], 0, PINK, 1.2);
  mirrored(pen, () => dart(pen, [13, -4], 30, PINK, 1.1));
  turned(pen, [0, 13], 0, 1.15, () => toy(pen, HEART, PINK));
}

export function bullseye(pen: Pen): void {
  target(pen, [-2, 2], 19);
  dart(pen, [9, -9], 225, BLUE, 1.55);
}

export function backstab(pen: Pen): void {
  brick(pen, [0, 14], FIRE, 38, 15);
  line(pen, 'M-1 9 L-6 14 L-3 20 M1 10 L7 15', 1.4);
  turned(pen, [1, -3], 14, 1, () => {
    toy(pen, 'M-4.5 -7 L4.5 -7 L4.5 8 L0 16 L-4.5 8Z', STEEL);
    toy(pen, slab([-2.8, -19, 2.8, -8], 2), WOOD);
    toy(pen, slab([-10, -10, 10, -5.5], 2), GOLD);
  });
  trail(pen, 'M-15 -14 L-15 -4', SKY, 2.6);
  tip(pen, [-15, -3], 180, SKY);
}
