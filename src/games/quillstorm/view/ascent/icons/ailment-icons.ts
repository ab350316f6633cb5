/** The Venom and Frost families. */
import { fill, line, star } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';
import {
  BLUE,
  BROWN,
  CREAM,
  circle,
  enamelled,
  GLEAM,
  OUTLINE,
  posed,
  quill,
  VIOLET,
  wire,
} from '../../art/icons/enamel.ts';
import { crystal, droplet, ICE, snowflake, TOXIC, WOOD } from './motifs.ts';

export function venomTips(pen: Pen): void {
  quill(pen, -3, -7, 28, 42, 10, TOXIC);
  droplet(pen, 12, 13, 0.8);
}

function germ(pen: Pen, x: number, y: number, scale: number): void {
  posed(pen, x, y, 0, scale, () => {
    enamelled(pen, star(9, 9.5, 13), TOXIC, 1.4);
    fill(pen, `${circle(-3.4, -1.5, 1.9)} ${circle(3.4, -1.5, 1.9)}`, OUTLINE);
    line(pen, 'M -3.5 5 Q 0 2 3.5 5', 1.5, OUTLINE);
  });
}

export function contagion(pen: Pen): void {
  wire(pen, 'M 13 -13 L -7 0 L 13 13', VIOLET, 2.4);
  germ(pen, -8, 0, 1.08);
  germ(pen, 13, -13, 0.66);
  germ(pen, 13, 13, 0.66);
}

export function puffball(pen: Pen): void {
  for (const [x, y, radius] of [
    [-11, -11, 6],
    [11, -12, 6.5],
    [0, -14, 7],
  ] as const) {
    enamelled(pen, circle(x, y, radius), TOXIC, 1.4);
  }
  enamelled(pen, 'M -6 21 L -7 15 C -22 9 -13 -6 0 -6 C 13 -6 22 9 7 15 L 6 21 Z', CREAM);
  fill(pen, `${circle(-7, 4, 1.6)} ${circle(1, 8, 1.6)} ${circle(8, 3, 1.6)}`, BROWN[1]);
  fill(pen, 'M -4 -3 Q 0 2 4 -3 Q 0 -5 -4 -3 Z', OUTLINE);
}

export function fester(pen: Pen): void {
  enamelled(pen, 'M 0 -11 C 22 -22 24 14 7 20 Q 0 18 -7 20 C -24 14 -22 -22 0 -11 Z', VIOLET);
  wire(pen, 'M 0 -11 Q 0 -17 5 -20', WOOD, 2);
  for (const [x, y, radius] of [
    [-7, 0, 5],
    [8, 7, 4.2],
    [7, -5, 2.4],
    [-4, 12, 2.4],
  ] as const) {
    enamelled(pen, circle(x, y, radius), TOXIC, 1);
  }
}

export function frostTips(pen: Pen): void {
  quill(pen, -4, 4, -45, 46, 10, ICE);
  snowflake(pen, 10, -10, 0.62);
}

export function brittle(pen: Pen): void {
  enamelled(pen, 'M -21 14 C -21 -24 21 -24 21 14 Z', ICE, 2.6);
  enamelled(pen, 'M -22 12 H 22 V 17 H -22 Z', BLUE, 1);
  line(pen, 'M 2 -15 L -3 -6 L 4 -1 L -2 11 M -3 -6 L -11 -3 M 4 -1 L 12 3', 2.2, OUTLINE);
}

export function deepFreeze(pen: Pen): void {
  enamelled(pen, 'M -18 -10 L -8 -19 H 19 V 9 L 10 19 H -18 Z', ICE);
  line(pen, 'M -18 -10 H 10 V 19 M 10 -10 L 19 -19', 1.6, ICE[0]);
  fill(pen, circle(-4, 5, 9.5), BLUE[0]);
  fill(pen, `${circle(-8, 4, 2.6)} ${circle(0, 4, 2.6)}`, GLEAM);
  line(pen, 'M -15 0 L -9 -6', 2, GLEAM);
}

export function shatter(pen: Pen): void {
  for (let turn = 0; turn < 360; turn += 60) {
    posed(pen, 0, 0, turn + 15, 1, () => crystal(pen, 0, -12.5, 0, turn % 120 === 0 ? 0.95 : 0.7));
  }
  fill(pen, star(4, 1.4, 4.5), GLEAM);
}
