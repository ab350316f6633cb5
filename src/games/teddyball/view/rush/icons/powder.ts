import { around, inked, line, oval } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { GOLD } from '../../art/colours.ts';
import { MIDDLE, slab } from '../../art/shapes.ts';
import {
  ball,
  bang,
  CREAM,
  cherry,
  flame,
  GREEN,
  PINK,
  RED,
  SKY,
  SLATE,
  STEEL,
  sparkle,
  toy,
  trail,
  turned,
  VIOLET,
  WOOD,
} from './toys.ts';

export function shortFuse(pen: Pen): void {
  turned(pen, [-4, 5], 35, 1, () => {
    trail(pen, 'M0 -12 L0 -21', CREAM, 1.8);
    for (const x of [-7, 7, 0]) toy(pen, slab([x - 4, -13, x + 4, 14], 2.5), RED);
    toy(pen, slab([-11.5, -2, 11.5, 4], 1), SLATE);
  });
  bang(pen, [11, -13], 10);
}

export function wildfire(pen: Pen): void {
  flame(pen, [-13, 10], 0.95, -16);
  flame(pen, [13, 10], 0.95, 16);
  flame(pen, [0, 2], 1.8);
}

export function poppers(pen: Pen): void {
  trail(pen, 'M-2 -2 C-8 -12 4 -12 -2 -20', SKY, 2.2);
  trail(pen, 'M2 3 C10 -5 13 9 21 2', GREEN, 2.2);
  trail(pen, 'M1 -1 L10 -10', PINK, 2.2);
  toy(pen, 'M-20 21 L-10 -7 Q4 -3 8 11Z', GOLD, () => {
    line(pen, 'M-16 2 Q-4 5 0 17 M-20 11 Q-12 12 -9 21', 3.4, VIOLET);
  });
  sparkle(pen, [15, -15], 7);
  ball(pen, [-13, -15], 2.6, RED);
  ball(pen, [16, 13], 2.6, PINK);
}

export function kegs(pen: Pen): void {
  toy(pen, 'M-13 -17 L13 -17 Q22 2 13 21 L-13 21 Q-22 2 -13 -17Z', WOOD, () => {
    line(pen, 'M-5 -17 Q-9 2 -5 21 M5 -17 Q9 2 5 21', 1, '#7a4a2c');
    line(pen, 'M-19 -10 Q0 -6 19 -10 M-19 14 Q0 18 19 14', 3.4, SLATE);
  });
  inked(pen, oval(0, -17, 13, 4), '#3a2a40', 1.2);
  bang(pen, [0, 4], 9);
}

export function cherryBomb(pen: Pen): void {
  cherry(pen, [-3, 5], 1.05);
}

export function shrapnel(pen: Pen): void {
  around(pen, MIDDLE, 7, (index) => {
    const shard = index % 2 ? 'M0 -21 L4 -13 L-3 -12Z' : 'M2 -23 L5 -14 L0 -11 L-4 -15Z';
    inked(pen, shard, index % 2 ? RED : STEEL, 1.1);
  });
  bang(pen, MIDDLE, 11);
}
