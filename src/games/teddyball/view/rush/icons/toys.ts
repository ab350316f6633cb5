/** The toys that the icons are put together from. Each icon has 24 px on every side of its middle. */
import {
  burst,
  fill,
  inked,
  line,
  oval,
  placed,
  type Shape,
  sized,
  solid,
  star,
  tube,
  WHITE,
} from '../../../../../kit/picture/brush.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { FIRE, GOLD, plastic } from '../../art/colours.ts';
import { BOLT, disc, glint, slab } from '../../art/shapes.ts';

export type Painter = (pen: Pen) => void;

export const RED = '#ff5257';
export const GREEN = '#3fe06c';
export const SKY = '#5fd4ff';
export const BLUE = '#4b8dff';
export const VIOLET = '#a56bff';
export const PINK = '#ff74c0';
export const STEEL = '#c9d3ea';
export const SLATE = '#5d5382';
export const WOOD = '#c98a4e';
export const CREAM = '#fff3dc';

export function toy(pen: Pen, shape: Shape, colour: string, markings?: () => void): void {
  solid(pen, shape, plastic(colour), { ink: 1.3, markings });
}

export function turned(pen: Pen, at: XY, turn: number, size: number, paint: () => void): void {
  placed(pen, { at, turn, scale: [size, size] }, paint);
}

export function ball(pen: Pen, at: XY, radius: number, colour = '#e8eeff'): void {
  placed(pen, { at }, () => {
    toy(pen, disc(radius), colour);
    glint(pen, radius);
  });
}

export function brick(pen: Pen, at: XY, colour: string, width = 18, height = 10): void {
  placed(pen, { at }, () => {
    toy(pen, slab([-width / 2, -height / 2, width / 2, height / 2], 2.4), colour);
  });
}

export function paddle(pen: Pen, at: XY, width: number, colour = GREEN): void {
  const end = width / 2;
  placed(pen, { at }, () =>
    toy(pen, slab([-end, -3.6, end, 3.6], 3.6), colour, () => {
      line(pen, `M${4 - end} -4 L${4 - end} 4 M${end - 4} -4 L${end - 4} 4`, 1.8, WHITE);
    }),
  );
}

/** A side rail, from the icon's top to its foot. */
export function rail(pen: Pen, x: number, colour: string): void {
  toy(pen, slab([x - 3.5, -21, x + 3.5, 21], 3), colour);
}

/** An arrow's head, which points up before it is turned. */
export function tip(pen: Pen, at: XY, turn: number, colour: string): void {
  turned(pen, at, turn, 1, () => inked(pen, 'M0 -6 L6 3 L-6 3Z', colour, 1.3));
}

export function trail(pen: Pen, path: Shape, colour: string, width = 3.2): void {
  tube(pen, path, width, colour, 1.2);
}

/** It points up before it is turned. */
export function dart(pen: Pen, at: XY, turn: number, colour: string, size = 1): void {
  turned(pen, at, turn, size, () => {
    inked(pen, 'M0 2 L4.5 9 L0 7 L-4.5 9Z', colour, 1.1);
    inked(pen, 'M0 -10 L2.8 -2 L1 5 L-1 5 L-2.8 -2Z', CREAM, 1.1);
  });
}

const FLAME =
  'M1 -13 C2 -6 9 -4 9 3 C9 13 -9 13 -9 3 C-9 0 -7 -3 -5 -5 L-3 -1 C-4 -6 -2 -10 1 -13Z';

export function flame(pen: Pen, at: XY, size: number, turn = 0): void {
  turned(pen, at, turn, size, () => {
    inked(pen, FLAME, '#ff4d2e', 1.3 / size);
    sized(pen, [0, 2.6], 0.7, () => fill(pen, FLAME, FIRE));
    sized(pen, [0, 5.4], 0.42, () => fill(pen, FLAME, '#fff08a'));
  });
}

export function bolt(pen: Pen, at: XY, size: number, turn = 0): void {
  turned(pen, at, turn, size, () => {
    inked(pen, BOLT, '#ffe94d', 1.3 / size);
    line(pen, 'M0.6 -5.5 L-4 0.6', 1, WHITE);
  });
}

export function bang(pen: Pen, at: XY, radius: number): void {
  placed(pen, { at }, () => {
    inked(pen, burst(9, radius * 0.45, radius, 8), FIRE, 1.2);
    fill(pen, burst(9, radius * 0.3, radius * 0.68, 8), '#ffe94d');
    fill(pen, disc(radius * 0.26), WHITE);
  });
}

export function sparkle(pen: Pen, at: XY, size: number, colour = '#fff08a'): void {
  placed(pen, { at }, () => inked(pen, star(4, size * 0.36, size), colour, 0.9));
}

export function target(pen: Pen, at: XY, radius: number): void {
  placed(pen, { at }, () =>
    toy(pen, disc(radius), RED, () => {
      fill(pen, disc(radius * 0.74), CREAM);
      fill(pen, disc(radius * 0.5), RED);
      fill(pen, disc(radius * 0.24), CREAM);
    }),
  );
}

export function bumper(pen: Pen, at: XY, radius: number): void {
  placed(pen, { at }, () => {
    toy(pen, disc(radius), PINK);
    inked(pen, disc(radius * 0.64), CREAM, 0.9);
    fill(pen, star(5, radius * 0.24, radius * 0.55), '#e0348f');
  });
}

export function portal(pen: Pen, at: XY, across: number, down: number): void {
  placed(pen, { at }, () => {
    toy(pen, oval(0, 0, across, down), '#3fa4ff');
    inked(pen, oval(0, 0, across * 0.68, down * 0.76), '#231a66', 0.7);
    line(pen, oval(0, 0, across * 0.42, down * 0.5), 1.2, '#7a8cff');
  });
}

export function marble(pen: Pen, at: XY, radius: number, colour: string): void {
  placed(pen, { at }, () => {
    toy(pen, disc(radius), colour, () => {
      const swirl = `M${-radius} ${radius / 2} C0 ${radius} 0 ${-radius} ${radius} ${-radius / 3}`;
      line(pen, swirl, radius * 0.36, CREAM);
    });
    glint(pen, radius);
  });
}

export function cherry(pen: Pen, at: XY, size: number): void {
  sized(pen, at, size, () => {
    trail(pen, 'M2 -11 Q3 -21 12 -20', '#7ee787', 2.4);
    toy(pen, slab([-3, -16, 7, -9], 1.5), GOLD);
    ball(pen, [0, 2], 14, '#f0304a');
    bang(pen, [14, -20], 7);
  });
}

/** It points up before it is turned. */
export function pin(pen: Pen, at: XY, turn: number, length: number, head: string): void {
  const end = length / 2;
  turned(pen, at, turn, 1, () => {
    inked(pen, `M0 ${-end} L2 ${8 - end} L2 ${end} L-2 ${end} L-2 ${8 - end}Z`, STEEL, 1.2);
    ball(pen, [0, end], 4, head);
  });
}

export function patch(pen: Pen, at: XY, turn: number, size: number, colour: string): void {
  turned(pen, at, turn, size, () => {
    toy(pen, slab([-14, -14, 14, 14], 4), colour);
    pen.setLineDash([2.4, 3]);
    line(pen, slab([-10.5, -10.5, 10.5, 10.5], 2), 1.3, CREAM);
    pen.setLineDash([]);
    trail(pen, 'M-5 0 L5 0 M0 -5 L0 5', WHITE, 3.6);
  });
}
