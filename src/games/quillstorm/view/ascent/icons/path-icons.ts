/** What a path offers, and what it threatens. */
import { fill, star } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import {
  BLUE,
  BROWN,
  CREAM,
  circle,
  enamelled,
  GLEAM,
  GOLD,
  GREEN,
  OUTLINE,
  posed,
  RED,
  STEEL,
  wire,
} from '../../art/icons/enamel.ts';
import { heart } from '../../art/icons/porcupine-icons.ts';
import { ICE, STONE, WOOD } from './motifs.ts';

export function spring(pen: Pen): void {
  for (const x of [-10, 0, 10]) wire(pen, `M ${x} -1 q -5 -5 0 -9 t 0 -9`, STEEL, 2);
  enamelled(pen, 'M -21 11 C -21 0 21 0 21 11 C 21 23 -21 23 -21 11 Z', STONE);
  enamelled(pen, 'M -15 10 C -15 4 15 4 15 10 C 15 16 -15 16 -15 10 Z', BLUE, 1);
  posed(pen, 14, 13, 0, 0.42, () => heart(pen));
}

export function cache(pen: Pen): void {
  enamelled(pen, 'M -17 14 V -5 Q -17 -16 -7 -16 H 7 Q 17 -16 17 -5 V 14 Z', BROWN);
  wire(pen, 'M -16 -3 H 16', GOLD, 2);
  enamelled(pen, 'M -4 -6 H 4 V 4 H -4 Z', GOLD, 1);
  enamelled(pen, 'M -22 20 Q -18 7 -8 12 Q 2 7 9 12 Q 19 7 22 20 Z', WOOD, 1.4);
}

export function omens(pen: Pen): void {
  enamelled(
    pen,
    'M -16 -20 L -7 -14 H 7 L 16 -20 C 23 8 14 20 0 20 C -14 20 -23 8 -16 -20 Z',
    BROWN,
  );
  for (const x of [-8, 8]) {
    enamelled(pen, circle(x, -3, 7), CREAM, 1);
    fill(pen, circle(x, -3, 3.4), OUTLINE);
    fill(pen, circle(x - 1, -4.2, 1.1), GLEAM);
  }
  enamelled(pen, 'M -3 3 H 3 L 0 10 Z', GOLD, 0.6);
}

export function bounty(pen: Pen): void {
  enamelled(
    pen,
    'M -5 -9 L -10 -19 Q 0 -15 10 -19 L 5 -9 C 24 2 22 20 0 20 C -22 20 -24 2 -5 -9 Z',
    BROWN,
  );
  wire(pen, 'M -6 -9 H 6', RED, 2);
  posed(pen, 0, 7, 0, 1, () => enamelled(pen, star(5, 4, 9), GOLD, 1));
}

export function thorns(pen: Pen): void {
  for (const [x, y, degrees] of [
    [-13, 8, -50],
    [-3, 1, 150],
    [1, -4, -35],
    [12, -8, 140],
    [-10, 12, 130],
    [11, -12, -40],
  ] as const) {
    posed(pen, x, y, degrees, 1, () => enamelled(pen, 'M -4 0 L 0 -12 L 4 0 Z', RED, 0.8));
  }
  wire(pen, 'M -18 18 C -10 0 6 0 18 -17', GREEN, 5);
}

export function wind(pen: Pen): void {
  wire(pen, 'M -20 -7 H 3 C 13 -7 12 -20 3 -18', ICE, 3);
  wire(pen, 'M -16 2 H 13 C 23 2 23 -9 16 -9', ICE, 3);
  wire(pen, 'M -20 10 H 1 C 11 10 10 21 2 19', ICE, 3);
}

export function crumbling(pen: Pen): void {
  posed(pen, -21, -13, 16, 1, () =>
    enamelled(pen, 'M 2 -5 H 19 L 15 -1 L 20 2 L 16 6 H 2 Z', BROWN, 1.4),
  );
  posed(pen, 21, -13, -16, 1, () =>
    enamelled(pen, 'M -2 -5 H -16 L -19 -1 L -14 2 L -18 6 H -2 Z', BROWN, 1.4),
  );
  for (const [x, y, degrees] of [
    [-6, 8, 20],
    [7, 11, 70],
    [-1, 18, 140],
  ] as const) {
    posed(pen, x, y, degrees, 1, () => enamelled(pen, 'M -3 -2 L 3 -3 L 2 3 L -2 2 Z', BROWN, 0.8));
  }
}

export function icicles(pen: Pen): void {
  enamelled(pen, 'M -19 -15 L -13 9 L -7 -15 L 0 21 L 7 -15 L 13 3 L 19 -15 Z', ICE, 1.4);
  enamelled(pen, 'M -21 -20 H 21 V -14 Q 10 -10 0 -14 Q -10 -10 -21 -14 Z', STEEL, 1);
}
