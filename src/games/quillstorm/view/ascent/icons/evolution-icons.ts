/** Each evolution's weapon. They are shown on a golden sunburst. */
import { burst, fill, line, star } from '../../../../../kit/picture/brush.ts';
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
  posed,
  quill,
  RED,
  VIOLET,
  wire,
} from '../../art/icons/enamel.ts';
import { crystal, ICE, STONE, snowflake, TOXIC, WOOD, young } from './motifs.ts';

export function sunburst(pen: Pen): void {
  enamelled(pen, star(16, 19, 22.2), GOLD, 1);
  fill(pen, circle(0, 0, 17.5), '#5a2a6e');
}

export function supernova(pen: Pen): void {
  enamelled(pen, burst(8, 5, 21), RED, 1.4);
  posed(pen, 0, 0, 22.5, 1, () => fill(pen, burst(8, 5, 15), GOLD[1]));
  fill(pen, circle(0, 0, 6), GLEAM);
}

export function partingShot(pen: Pen): void {
  posed(pen, 1, -1, -45, 0.88, () => {
    wire(pen, 'M -26 0 H 4', CREAM, 3.4);
    enamelled(pen, 'M 28 0 L 2 -9 L 6 0 L 2 9 Z', ORANGE, 1.4);
    enamelled(pen, 'M -14 0 L -21 -7 H -27 L -22 0 L -27 7 H -21 Z', RED, 1);
  });
}

export function briarCrown(pen: Pen): void {
  enamelled(pen, 'M -15 12 L -19 -11 L -9 -1 L 0 -18 L 9 -1 L 19 -11 L 15 12 Z', GREEN);
  wire(pen, 'M -16 11 Q -8 5 0 11 T 16 11', WOOD, 3.4);
  enamelled(pen, circle(0, 2, 4), RED, 1);
}

export function earthshaker(pen: Pen): void {
  enamelled(pen, 'M -18 16 L -11 6 L -4 11 L 0 16 Z M 18 16 L 12 5 L 5 10 L 3 16 Z', BROWN, 1.4);
  const rock = 'M -8 -3 L -2 -9 L 7 -6 L 9 3 L 2 8 L -6 6 Z';
  posed(pen, 0, -7, 0, 1.15, () => enamelled(pen, rock, STONE));
  posed(pen, -15, -4, 40, 0.5, () => enamelled(pen, rock, STONE));
  posed(pen, 16, -6, 90, 0.5, () => enamelled(pen, rock, STONE));
}

export function boomerang(pen: Pen): void {
  enamelled(pen, 'M -18 -13 Q 4 -21 14 -14 Q 21 -4 13 18 Q 6 14 5 -5 Q -14 -6 -18 -13 Z', CREAM);
  line(pen, 'M -5 -15 V -8 M 15 5 H 8 M 0 -16 V -7 M 16 0 H 7', 2.4, VIOLET[0]);
  line(pen, 'M -13 0 Q -11 11 0 13', 2, GLEAM);
}

export function thunderRod(pen: Pen): void {
  quill(pen, 5, 10, 100, 24, 7);
  enamelled(pen, 'M -3 -21 H 10 L 3 -10 H 11 L -7 10 L -2 -4 H -11 Z', ICE, 1.4);
}

export function hornetNest(pen: Pen): void {
  enamelled(pen, 'M 1 -3 C -16 -12 -8 -24 1 -3 C 4 -24 17 -16 1 -3 Z', ICE, 1);
  enamelled(pen, 'M 4 3 C -2 -8 -14 -2 -20 14 C -6 16 4 12 4 3 Z', GOLD, 1.4);
  line(pen, 'M -4 -2 L 0 10 M -11 2 L -7 13', 3, OUTLINE);
  enamelled(pen, circle(10, 2, 6.5), GOLD, 1.4);
  fill(pen, 'M 9 -1 L 15 1 Q 12 6 9 -1 Z', OUTLINE);
}

export function deathCap(pen: Pen): void {
  enamelled(pen, 'M -5 0 H 5 L 7 17 Q 0 20 -7 17 Z', CREAM, 1.4);
  enamelled(pen, 'M -19 3 C -17 -23 17 -23 19 3 Q 0 8 -19 3 Z', TOXIC);
  fill(pen, `${circle(-6, -5, 3.4)} ${circle(6, -5, 3.4)} M 0 -2 L 2 2 H -2 Z`, OUTLINE);
}

export function blizzard(pen: Pen): void {
  snowflake(pen, 0, 0, 1.08);
}

export function frostRay(pen: Pen): void {
  posed(pen, 0, 0, -40, 1, () => {
    enamelled(pen, 'M -14 -2 L 22 -9 L 26 0 L 22 9 L -14 2 Z', BLUE, 1);
    fill(pen, 'M -14 -1 L 23 -3.5 V 3.5 L -14 1 Z', GLEAM);
    crystal(pen, -13, 0, 90, 1.3);
  });
}

export function stampede(pen: Pen): void {
  young(pen, -11, -5, 0.5);
  young(pen, 11, -5, 0.5);
  young(pen, 0, 6, 0.66);
}
