/** The Bare and Bristle families. */
import { fill, line, star } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import {
  BROWN,
  circle,
  enamelled,
  GLEAM,
  GOLD,
  GREEN,
  ORANGE,
  OUTLINE,
  posed,
  quill,
  RED,
  STEEL,
  wire,
} from '../../art/icons/enamel.ts';
import { shield } from '../../art/icons/porcupine-icons.ts';
import { bareFace, PINK, quillRing, STONE, WOOD, young } from './motifs.ts';

export function lastStand(pen: Pen): void {
  quillRing(pen, 10, 16, 12, ORANGE);
  bareFace(pen, 0, 0, 0.78);
}

export function lastQuills(pen: Pen): void {
  enamelled(
    pen,
    'M -4 14 C -16 4 -10 -8 -5 -13 L -2 -6 Q 2 -16 10 -21 Q 10 -14 15 -11 L 20 -16 C 23 0 14 17 -4 14 Z',
    RED,
  );
  fill(pen, 'M -1 9 C -7 2 -4 -2 -1 0 Q 4 -7 8 -12 Q 9 -4 15 -5 C 14 5 8 11 -1 9 Z', GOLD[1]);
  quill(pen, -3, 3, -45, 48, 9);
}

export function secondGrowth(pen: Pen): void {
  quill(pen, -11, 0, -112, 20, 6, GREEN);
  quill(pen, 11, 0, -68, 20, 6, GREEN);
  quill(pen, 0, -7, -90, 28, 7, GREEN);
  enamelled(pen, 'M -20 20 C -19 0 19 0 20 20 Z', PINK);
  fill(pen, `${circle(-8, 13, 1.2)} ${circle(0, 11, 1.2)} ${circle(8, 14, 1.2)}`, PINK[0]);
}

export function shedSkin(pen: Pen): void {
  posed(pen, -7, 6, 0, 1, () => {
    enamelled(pen, star(10, 10, 15), STONE, 1);
    fill(pen, circle(2, -2, 8), OUTLINE);
  });
  enamelled(pen, circle(7, -7, 14.5), GOLD, 1.4);
  bareFace(pen, 7, -6, 0.85);
}

export function wildShots(pen: Pen): void {
  wire(pen, 'M -19 18 Q -22 2 -12 -4 M -19 18 Q -4 16 -4 4 M -19 18 Q -8 24 2 15', ORANGE, 1.6);
  quill(pen, -8, -12, -62, 20, 6, ORANGE);
  quill(pen, 7, -4, -38, 28, 7, ORANGE);
  quill(pen, 12, 13, -8, 20, 6, ORANGE);
}

export function brambleCoat(pen: Pen): void {
  enamelled(pen, star(12, 14, 22), GREEN, 1);
  line(pen, circle(0, 0, 13.5), 2, GREEN[0]);
  young(pen, 0, -1, 0.58);
}

export function stomp(pen: Pen): void {
  posed(pen, 0, 13, 0, 1, () => {
    enamelled(pen, 'M -21 7 L -14 2 L -20 -6 L -8 -2 H 8 L 20 -6 L 14 2 L 21 7 Z', GOLD, 1.2);
  });
  enamelled(pen, 'M -10 -20 H 3 V -3 Q 15 -3 15 8 Q 15 11 11 11 H -7 Q -11 11 -11 5 Z', BROWN);
  line(pen, 'M 5 11 V 6 M 10 11 V 6', 1.5, OUTLINE);
  line(pen, 'M -16 -18 V -6 M 9 -19 V -10', 2, GLEAM);
}

export function quillMail(pen: Pen): void {
  const vest =
    'M -7 -18 Q 0 -11 7 -18 L 20 -12 L 17 -2 L 13 -3 L 14 19 H -14 L -13 -3 L -17 -2 L -20 -12 Z';
  enamelled(pen, vest, STEEL);
  for (const x of [-8, 0, 8]) quill(pen, x, 5, 90, 23, 4.6);
}

export function riposte(pen: Pen): void {
  for (const degrees of [-42, 0, 42]) {
    posed(pen, -8, 0, degrees, 1, () => quill(pen, 18, 0, 0, 24, 6, RED));
  }
  posed(pen, -9, 0, 0, 0.68, () => shield(pen));
}

export function hackles(pen: Pen): void {
  for (const degrees of [-152, -122, -90, -58, -28]) {
    posed(pen, 0, 14, degrees, 1, () => quill(pen, degrees === -90 ? 25 : 14, 0, 0, 19, 6));
  }
  enamelled(pen, 'M -14 20 C -14 2 14 2 14 20 Z', BROWN);
  line(pen, 'M -8 12 L -3 14.5 M 8 12 L 3 14.5', 2, OUTLINE);
}

export function groundPound(pen: Pen): void {
  enamelled(
    pen,
    'M -21 11 L -5 10 L -1 15 L -4 20 H -21 Z M 21 11 L 5 10 L 4 15 L 1 20 H 21 Z',
    WOOD,
    1.4,
  );
  wire(pen, 'M -13 5 Q -19 2 -19 -5 M 13 5 Q 19 2 19 -5', GOLD, 2.4);
  enamelled(pen, 'M 0 9 L 12 -6 H 5.5 V -20 H -5.5 V -6 H -12 Z', ORANGE);
}
