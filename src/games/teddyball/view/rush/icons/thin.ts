import { fill, INK, inked, line, oval, WHITE } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import { FIRE, GOLD } from '../../art/colours.ts';
import { paste } from '../../art/shapes.ts';
import { FACES, HEAD } from '../../art/teddy.ts';
import {
  ball,
  brick,
  CREAM,
  GREEN,
  PINK,
  paddle,
  pin,
  RED,
  STEEL,
  sparkle,
  toy,
  trail,
  turned,
  VIOLET,
  WOOD,
} from './toys.ts';

export function needle(pen: Pen): void {
  trail(pen, 'M-12 12 C-28 -6 -6 -20 -4 -12 M-12 12 C0 28 8 4 20 16', RED, 2);
  turned(pen, [0, 0], 45, 1, () => {
    toy(pen, 'M0 -29 Q3.4 -6 4.4 19 C4.4 28 -4.4 28 -4.4 19 Q-3.4 -6 0 -29Z', STEEL);
    fill(pen, oval(0, 18, 1.6, 4.4), INK);
  });
  sparkle(pen, [16, -6], 5.5);
}

export function highWire(pen: Pen): void {
  trail(pen, 'M-20 10 L-20 21 M20 10 L20 21', RED);
  trail(pen, 'M-20 11 L0 17 L20 11', CREAM, 1.4);
  toy(pen, oval(0, 7, 6, 8), WOOD);
  trail(pen, 'M-19 -1 L19 6', VIOLET, 2);
  ball(pen, [-19, -1], 3.2, GOLD);
  ball(pen, [19, 6], 3.2, GOLD);
  paste(pen, HEAD, [0, -9], 0.52);
  paste(pen, FACES.worried, [0, -9], 0.52);
}

export function splinters(pen: Pen): void {
  for (const turn of [-36, 36, -12, 13]) {
    const length = Math.abs(turn) > 20 ? 0.9 : 1.1;
    turned(pen, [0, 15], turn, length, () => {
      inked(pen, 'M0 -33 L3 -19 L1 -9 L-1 -13 L-2.6 -11 L-2.6 -22Z', '#f0c48a', 1.1);
    });
  }
  paddle(pen, [0, 16], 26, VIOLET);
}

export function feather(pen: Pen): void {
  const vane = `M0 -27 C12 -17 11 -8 10 -4 L6 -2 L10 0 Q8 12 0 16 Q-7 13 -9 5 L-5 3 L-10 0
    C-11 -10 -9 -19 0 -27Z`;
  turned(pen, [1, -1], 40, 1, () => {
    toy(pen, vane, '#d9c8ff', () => {
      line(pen, 'M0 -8 L6 -14 M0 -8 L-6 -14 M0 -1 L-7 -7 M0 8 L6 3', 1, VIOLET);
    });
    trail(pen, 'M0 -14 L0 25', WHITE, 1.4);
  });
}

export function stinger(pen: Pen): void {
  toy(pen, oval(-9, -11, 9, 6.5), '#c9f1ff');
  toy(pen, oval(1, -14, 6, 8), '#c9f1ff');
  turned(pen, [1, 4], -18, 1, () => {
    inked(pen, 'M-12 -3 L-23 0 L-12 3Z', STEEL, 1.2);
    toy(pen, oval(1, 0, 17, 12), GOLD, () => {
      line(pen, 'M-8 -12 Q-12 0 -8 12 M1 -13 Q-3 0 1 13', 4.4, INK);
    });
    fill(pen, oval(11, -2, 1.7, 2.3), INK);
    line(pen, 'M9 4 Q12 6 14.5 3.4 M11 -10 Q12 -15 16 -16', 1.3);
  });
}

export function skewer(pen: Pen): void {
  turned(pen, [0, 0], 42, 1, () => {
    pin(pen, [0, -3], 0, 52, VIOLET);
    for (const [place, colour] of [FIRE, GREEN, PINK].entries()) {
      brick(pen, [0, place * 11 - 11], colour, 19, 8.5);
    }
  });
}
