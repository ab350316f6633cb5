import { fill, line, mirrored, oval, placed, star } from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { GOLD } from '../../art/colours.ts';
import { disc, slab } from '../../art/shapes.ts';
import {
  BLUE,
  ball,
  CREAM,
  GREEN,
  PINK,
  patch,
  RED,
  SKY,
  sparkle,
  toy,
  turned,
  VIOLET,
  WOOD,
} from './toys.ts';

export function mend(pen: Pen): void {
  patch(pen, [0, 0], -10, 1.15, '#35c065');
}

export function bigMend(pen: Pen): void {
  patch(pen, [-6, -6], -16, 0.95, BLUE);
  patch(pen, [4, 4], 8, 1.15, '#35c065');
  sparkle(pen, [16, -16], 6.5);
}

export function family(pen: Pen): void {
  toy(pen, 'M-16 -4 L-19 -19 L19 -19 L16 -4Z', '#96603a');
  ball(pen, [-8, -5], 7, RED);
  placed(pen, { at: [7, -7], turn: 14 }, () => toy(pen, star(5, 4.6, 9.5), GOLD));
  toy(pen, slab([-19, -2, 19, 20], 3), WOOD, () =>
    line(pen, 'M-12 -2 L-12 20 M12 -2 L12 20', 3.4, BLUE),
  );
  toy(pen, slab([-3.5, 1, 3.5, 10], 2), GOLD);
}

export function bargain(pen: Pen): void {
  const ribbon = (): void => line(pen, 'M0 -12 L0 22', 7, GOLD);
  mirrored(pen, () => toy(pen, 'M0 -10 C4 -26 22 -20 11 -10Z', GOLD));
  toy(pen, slab([-16, -3, 16, 21], 2), PINK, ribbon);
  toy(pen, slab([-19, -10, 19, -1], 2), PINK, ribbon);
}

function card(pen: Pen, at: XY, turn: number, colour: string): void {
  turned(pen, at, turn, 1, () => {
    toy(pen, slab([-11, -16, 11, 16], 3), CREAM);
    fill(pen, slab([-8, -13, 8, 13], 2), colour);
    fill(pen, star(5, 3, 7), CREAM);
  });
}

export function secondPick(pen: Pen): void {
  card(pen, [-7, -1], -14, BLUE);
  card(pen, [7, 2], 12, RED);
}

export function headStart(pen: Pen): void {
  for (const [step, colour] of [SKY, GREEN, GOLD].entries()) {
    placed(pen, { at: [0, 11 - step * 11] }, () => {
      toy(pen, 'M0 -10 L16 2 L16 10 L0 -1 L-16 10 L-16 2Z', colour);
    });
  }
}

function coin(pen: Pen, at: XY, size: number): void {
  turned(pen, at, 0, size, () => {
    toy(pen, disc(12), GOLD);
    line(pen, disc(8.8), 1, '#c9821c');
    fill(pen, star(5, 3, 6.6), '#c9821c');
  });
}

export function jackpot(pen: Pen): void {
  coin(pen, [-10, -8], 0.95);
  coin(pen, [5, 6], 1.3);
  sparkle(pen, [15, -15], 7, CREAM);
}

export function cushion(pen: Pen): void {
  const pillow = 'M-19 -14 Q0 -9 19 -14 Q23 0 19 14 Q0 19 -19 14 Q-23 0 -19 -14Z';
  toy(pen, pillow, VIOLET, () => line(pen, 'M-9 -4 L9 7 M9 -4 L-9 7', 1.1, '#5a2fa8'));
  toy(pen, oval(0, 1.5, 3), GOLD);
  mirrored(pen, () => {
    for (const y of [-14, 14]) ball(pen, [19, y], 3, GOLD);
  });
}
