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
  quill,
  RED,
  STEEL,
  sparkle,
  VIOLET,
  wire,
} from './enamel.ts';

export function glintingQuill(pen: Pen): void {
  posed(pen, 1, -1, 22, 1, () => enamelled(pen, star(8, 12, 20), RED));
  quill(pen, 0, 0, -45, 58, 10);
  sparkle(pen, -13, -13, 7);
}

export function lightningBolt(pen: Pen): void {
  wire(pen, 'M -20 -13 H -14 M -21 -5 H -18 M 14 10 H 20 M 8 17 H 16', ORANGE, 2.6);
  enamelled(pen, 'M -4 -21 H 12 L 5 -6 H 16 L -8 21 L -3 4 H -13 Z', GOLD);
}

export function fullQuiver(pen: Pen): void {
  posed(pen, -3, 0, 10, 1, () => {
    quill(pen, -8, -5, -112, 30, 8);
    quill(pen, 8, -5, -68, 30, 8);
    quill(pen, 0, -7, -90, 30, 8);
    enamelled(pen, 'M -11 0 H 11 L 9 16 Q 0 25 -9 16 Z', BROWN);
    enamelled(pen, 'M -13 -2 Q 0 1 13 -2 V 4 Q 0 7 -13 4 Z', RED, 1.2);
    line(pen, 'M -4 10 l 5 5 m 0 -5 l -5 5', 1.4, CREAM[1]);
  });
  plus(pen, 13, 13);
}

export function sproutingQuill(pen: Pen): void {
  for (const degrees of [0, 180]) {
    posed(pen, 0, 0, degrees, 1, () => {
      wire(pen, 'M -17 3 A 17 17 0 0 1 8 -15', GREEN, 5);
      enamelled(pen, 'M 12 -21 L 18 -7 L 3 -8 Z', GREEN, 1.2);
    });
  }
  quill(pen, 0, 0, -65, 26, 8.5);
}

export function streakingQuill(pen: Pen): void {
  posed(pen, 0, 0, -35, 1, () => {
    enamelled(
      pen,
      'M 12 0 Q 6 -12 -19 -13 L -11 -7 L -24 -4 L -17 0 L -24 4 L -11 7 L -19 13 Q 6 12 12 0 Z',
      BLUE,
    );
    quill(pen, 7, 0, 0, 38, 9);
  });
}

export function growingQuill(pen: Pen): void {
  quill(pen, 0, 0, -45, 56, 16);
  for (const degrees of [0, 180]) {
    posed(pen, 0, 0, degrees, 1, () =>
      enamelled(
        pen,
        'M -21 -21 H -9 L -12.5 -17.5 L -9 -14 L -14 -9 L -17.5 -12.5 L -21 -9 Z',
        ORANGE,
        1.2,
      ),
    );
  }
}

export function bullseye(pen: Pen): void {
  enamelled(pen, circle(0, 0, 18.5), RED);
  fill(pen, circle(0, 0, 13), GLEAM);
  fill(pen, circle(0, 0, 8), RED[1]);
  fill(pen, circle(0, 0, 3.6), GOLD[1]);
  wire(pen, 'M 0 -20.5 V -13 M 0 20.5 V 13 M -20.5 0 H -13 M 20.5 0 H 13', GOLD, 3);
}

export function crackedSkull(pen: Pen): void {
  enamelled(pen, star(10, 16, 22), VIOLET);
  enamelled(pen, 'M -7 13 V 8 C -18 2 -14 -13 0 -13 C 14 -13 18 2 7 8 V 13 Z', CREAM);
  fill(pen, `${circle(-5.5, 0, 3.8)} ${circle(5.5, 0, 3.8)} M 0 3 l 2 4 h -4 Z`, OUTLINE);
  fill(pen, `${circle(-5, 0.4, 1.5)} ${circle(5, 0.4, 1.5)}`, RED[1]);
  line(pen, 'M 3 -13 L 0 -9.5 L 3 -8 L 1 -5 M -2.4 13 V 10 M 2.4 13 V 10', 1.4, OUTLINE);
}

export function fanOfQuills(pen: Pen): void {
  for (const degrees of [-26, 26, 0]) {
    posed(pen, 0, 32, degrees, 1, () => quill(pen, 0, degrees ? -30 : -35, -90, 36, 8, GOLD));
  }
}

export function explosion(pen: Pen): void {
  enamelled(
    pen,
    'M -2 -22 L 5 -12 L 16 -19 L 14 -6 L 22 -2 L 14 5 L 19 17 L 6 13 L 1 22 L -6 13 L -18 18 L -14 5 L -22 -3 L -13 -7 L -16 -17 L -6 -13 Z',
    ORANGE,
  );
  posed(pen, 0, 0, 12, 1, () => fill(pen, star(8, 8, 13.5), GOLD[1]));
  fill(pen, star(6, 4, 7.5), GLEAM);
}

export function magnet(pen: Pen): void {
  posed(pen, -2, 2, 45, 1, () => {
    enamelled(pen, 'M -15 -6 V 4 A 15 15 0 0 0 15 4 V -6 H 6 V 4 A 6 6 0 0 1 -6 4 V -6 Z', RED);
    enamelled(pen, 'M -15 -13 h 9 v 7 h -9 Z M 6 -13 h 9 v 7 h -9 Z', STEEL, 1.4);
    wire(pen, 'M -7 -19 Q 0 -25 7 -19', BLUE, 2.6);
  });
}

export function piercedApple(pen: Pen): void {
  quill(pen, -3, 4.5, -25, 41, 8);
  wire(pen, 'M -1 -8 Q -1 -14 -4 -17', BROWN, 2.2);
  enamelled(pen, 'M 0 -13 Q 2 -22 11 -20 Q 9 -12 0 -13 Z', GREEN, 1);
  enamelled(pen, 'M -1 -8 C 15 -16 15 17 2 16 Q -1 14 -4 16 C -17 17 -17 -16 -1 -8 Z', RED);
  fill(pen, circle(4, 1, 4.6), OUTLINE);
  posed(pen, 4, 1, -25, 1, () =>
    enamelled(pen, 'M 0 -3.2 Q 9 -2.6 19.5 0 Q 9 2.6 0 3.2 Q -2 0 0 -3.2 Z', CREAM, 1.4),
  );
}

export function ricochet(pen: Pen): void {
  enamelled(pen, 'M -17 15 H 13 V 21 H -17 Z', STEEL, 1.4);
  wire(pen, 'M -19 -13 Q -8 -9 -3 10 Q 1 -3 9 -10', VIOLET, 5);
  enamelled(pen, 'M 20 -20 L 16 -3 L 3 -17 Z', VIOLET, 1.4);
  sparkle(pen, -3, 11, 8);
}
