/** What several icons share. */
import { fill, line } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import {
  CREAM,
  circle,
  type Enamel,
  enamelled,
  GLEAM,
  OUTLINE,
  posed,
  quill,
  RED,
} from '../../art/icons/enamel.ts';
import { babyPorcupine } from '../../art/icons/porcupine-icons.ts';

export const PINK: Enamel = ['#d9688a', '#ffa3ad', '#ffdcd6'];
export const TOXIC: Enamel = ['#4f9a1c', '#a6f04a', '#eaffb0'];
export const ICE: Enamel = ['#5aa0e0', '#b4e8ff', '#ffffff'];
export const STONE: Enamel = ['#5e5468', '#968ca0', '#cfc8d6'];
export const WOOD: Enamel = ['#5a2f1e', '#8a5230', '#bd8450'];

/** A porcupine with no quills left. */
export function bareFace(pen: Pen, x: number, y: number, scale: number): void {
  posed(pen, x, y, 0, scale, () => {
    enamelled(pen, `${circle(-9, -8, 4)} ${circle(9, -8, 4)}`, PINK, 1);
    enamelled(pen, circle(0, 0, 11.5), PINK);
    line(pen, 'M -7 -4.5 L -2.5 -2.5 M 7 -4.5 L 2.5 -2.5', 1.6, OUTLINE);
    fill(pen, `${circle(-4.2, 0.4, 1.8)} ${circle(4.2, 0.4, 1.8)}`, OUTLINE);
    fill(pen, circle(0, 4.6, 2.1), RED[0]);
  });
}

export function young(pen: Pen, x: number, y: number, scale: number, degrees = 0): void {
  posed(pen, x, y, degrees, scale, () => babyPorcupine(pen));
}

/** Quills that point outward, with their middles `radius` from the centre. */
export function quillRing(
  pen: Pen,
  count: number,
  radius: number,
  length: number,
  tip: Enamel = CREAM,
): void {
  for (let index = 0; index < count; index++) {
    posed(pen, 0, 0, (index * 360) / count - 90, 1, () => quill(pen, radius, 0, 0, length, 5, tip));
  }
}

export function droplet(pen: Pen, x: number, y: number, scale: number): void {
  posed(pen, x, y, 0, scale, () => {
    enamelled(pen, 'M 0 -11 C 3 -5 8 -2 8 3 A 8 8 0 0 1 -8 3 C -8 -2 -3 -5 0 -11 Z', TOXIC);
    line(pen, 'M -4 1 L -2.4 -2', 1.6, GLEAM);
  });
}

export function snowflake(pen: Pen, x: number, y: number, scale: number): void {
  const arm = 'M 0 0 V -17 M -5 -14 L 0 -9 L 5 -14';
  const strokes = [
    [6.6, OUTLINE],
    [3.2, ICE[1]],
    [1.2, GLEAM],
  ] as const;
  for (const [width, colour] of strokes) {
    for (let turn = 0; turn < 360; turn += 60) {
      posed(pen, x, y, turn, scale, () => line(pen, arm, width, colour));
    }
  }
}

/** It points up before it is turned. */
export function crystal(pen: Pen, x: number, y: number, degrees: number, scale: number): void {
  posed(pen, x, y, degrees, scale, () => {
    enamelled(pen, 'M 0 -11 L 5 2 L 0 8 L -5 2 Z', ICE, 1.4);
    line(pen, 'M 0 -7 V 5', 1, GLEAM);
  });
}

export function paw(pen: Pen, x: number, y: number, degrees: number, scale: number): void {
  const toes = [
    circle(-11, -3, 3.8),
    circle(-4.4, -10, 4),
    circle(4.4, -10, 4),
    circle(11, -3, 3.8),
  ];
  posed(pen, x, y, degrees, scale, () => {
    for (const toe of toes) enamelled(pen, toe, CREAM, 1);
    enamelled(pen, 'M 0 -2 C 6 -2 13 8 8 12 Q 4 14 0 12 Q -4 14 -8 12 C -13 8 -6 -2 0 -2 Z', CREAM);
  });
}
