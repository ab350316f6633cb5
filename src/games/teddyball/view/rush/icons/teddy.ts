import { fill, line, mirrored, oval, placed } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { GOLD } from '../../art/colours.ts';
import { HEART, lettering, slab } from '../../art/shapes.ts';
import { ball, CREAM, PINK, RED, STEEL, sparkle, toy, trail, turned, WOOD } from './toys.ts';

export function heavyBall(pen: Pen): void {
  trail(pen, 'M-9 -6 C-15 -25 15 -25 9 -6', STEEL, 4);
  ball(pen, [0, 6], 16, '#6f66a8');
  placed(pen, { at: [0, 7] }, () => lettering(pen, 'kg', 15, GOLD));
}

export function stuffing(pen: Pen): void {
  const fluff = 'M-10 -4 C-20 -8 -13 -20 -6 -16 C-4 -25 8 -24 8 -16 C18 -19 20 -6 10 -4 L0 4Z';
  toy(pen, fluff, '#f4f0ff');
  turned(pen, [0, 5], 0, 2.1, () => {
    line(pen, HEART, 1.3);
    fill(pen, HEART, PINK);
  });
  line(pen, 'M0 -3 L0 18', 1.2, '#a02a66');
  line(pen, 'M-3 1 L3 3 M-3 7 L3 9 M-3 13 L3 15', 1.6, CREAM);
  line(pen, 'M-12 1 Q-12 -4 -7 -4', 2, '#ffd6ec');
}

export function magnet(pen: Pen): void {
  turned(pen, [-1, 2], 24, 1, () => {
    toy(
      pen,
      'M-16 -12 L-7 -12 L-7 2 C-7 12 7 12 7 2 L7 -12 L16 -12 L16 2 C16 24 -16 24 -16 2Z',
      RED,
    );
    mirrored(pen, () => {
      toy(pen, slab([5.5, -18, 17.5, -6], 5), WOOD);
      fill(pen, oval(11.5, -10.4, 2.6, 2.1), CREAM);
      for (const x of [8.4, 11.5, 14.6]) fill(pen, oval(x, -14.6, 1.1), CREAM);
    });
  });
  sparkle(pen, [7, -17], 5.5);
}
