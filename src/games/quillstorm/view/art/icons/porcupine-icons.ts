import { fill, line, star } from '../../../../../kit/picture/brush.ts';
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
  ORANGE,
  OUTLINE,
  plus,
  posed,
  RED,
  STEEL,
  sparkle,
  wire,
} from './enamel.ts';

const HEART = 'M 0 18 C -30 -1 -17 -26 0 -11 C 17 -26 30 -1 0 18 Z';

export function wingedBoot(pen: Pen): void {
  enamelled(pen, 'M -6 -14 H 9 L 8 2 Q 21 4 21 15 H -8 Z', ORANGE);
  enamelled(pen, 'M -8 15 H 21 V 19 H -8 Z M -7 -18 H 10 V -13 H -7 Z', CREAM, 1.2);
  line(pen, 'M 8 -6 H 4 M 8 -1 H 4', 1.8, CREAM[1]);
  enamelled(
    pen,
    'M -1 2 Q -4 -10 -21 -15 Q -23 -7 -16 -4 L -21 -3 Q -19 3 -13 3 L -15 6 Q -5 11 -1 2 Z',
    STEEL,
    1.6,
  );
}

export function heart(pen: Pen): void {
  enamelled(pen, HEART, RED, 2.6);
  line(pen, 'M -14 -5 Q -13 -10 -8 -10', 2.4, GLEAM);
}

export function heartWithPlus(pen: Pen): void {
  heart(pen);
  plus(pen, 12, 11);
}

export function fangedDrop(pen: Pen): void {
  enamelled(
    pen,
    'M 0 -21 C 6 -11 16 -4 16 6 A 16 15 0 0 1 -16 6 C -16 -4 -6 -11 0 -21 Z',
    RED,
    2.6,
  );
  line(pen, 'M -7 -4 L -3 -10', 2.2, GLEAM);
  enamelled(pen, 'M -9 4 L -3 5.5 L -5.5 14 Z M 9 4 L 3 5.5 L 5.5 14 Z', CREAM, 0.6);
  line(pen, 'M -11.5 2 Q 0 7 11.5 2', 2.4, OUTLINE);
}

export function springingArrow(pen: Pen): void {
  wire(pen, 'M 9 20 H -9 L 9 14 L -9 10 L 5 4', STEEL, 3);
  enamelled(pen, 'M 0 -21 L 17 -4 H 7 V 4 H -7 V -4 H -17 Z', GREEN);
}

export function shield(pen: Pen): void {
  const shape = 'M 0 -21 Q 8 -15 18 -15 C 19 4 13 15 0 21 C -13 15 -19 4 -18 -15 Q -8 -15 0 -21 Z';
  enamelled(pen, shape, STEEL);
  posed(pen, 0, 0, 0, 0.7, () => enamelled(pen, shape, BLUE, 3));
  fill(pen, star(4, 3, 9), GLEAM);
}

export function babyPorcupine(pen: Pen): void {
  enamelled(pen, star(13, 15, 22), CREAM, 1);
  fill(pen, star(13, 14, 18.5), BROWN[0]);
  enamelled(pen, `${circle(-10, -6, 3.6)} ${circle(10, -6, 3.6)}`, BROWN, 1);
  enamelled(pen, 'M 0 -5 C 14 -15 20 16 0 16 C -20 16 -14 -15 0 -5 Z', CREAM);
  for (const side of [-1, 1]) {
    fill(pen, circle(side * 8.6, 8, 2.4), RED[2]);
    fill(pen, circle(side * 5.6, 2.6, 2.7), OUTLINE);
    fill(pen, circle(side * 5.6 - 0.8, 1.6, 1), GLEAM);
  }
  fill(pen, circle(0, 7.4, 2.1), OUTLINE);
  line(pen, 'M -3 10.6 Q 0 13.4 3 10.6', 1.2, OUTLINE);
}

export function cloverCoin(pen: Pen): void {
  enamelled(pen, circle(0, 1, 20), GOLD);
  line(pen, circle(0, 1, 16), 1.4, GOLD[0]);
  for (const degrees of [45, 135, 225, 315]) {
    posed(pen, 0, 1, degrees, 1, () =>
      posed(pen, 0, -7, 0, 0.36, () => enamelled(pen, HEART, GREEN, 4)),
    );
  }
  sparkle(pen, 15, -15, 7);
}
