import { fill, line, placed, star } from '../../../../../kit/picture/brush.ts';
import type { Pen } from '../../../../../kit/picture/drawing.ts';

/** Icons are drawn like enamel pins. Shapes are SVG path data about the icon's centre. */
export type Enamel = readonly [shade: string, body: string, light: string];

export const OUTLINE = '#2a1428';
export const GLEAM = '#fffaf0';
export const CREAM: Enamel = ['#dcb684', '#fff0cf', '#ffffff'];
export const BROWN: Enamel = ['#86482a', '#bd7540', '#e8a868'];
export const GOLD: Enamel = ['#e58a1c', '#ffc933', '#fff3a6'];
export const ORANGE: Enamel = ['#d8452a', '#ff8433', '#ffc078'];
export const RED: Enamel = ['#b81f48', '#f5484f', '#ffa79c'];
export const GREEN: Enamel = ['#2a8c4a', '#5fcf5a', '#c6f78e'];
export const BLUE: Enamel = ['#2c6cd0', '#4fb4f7', '#c0f0ff'];
export const VIOLET: Enamel = ['#7a42c8', '#b47af5', '#e8ccff'];
export const STEEL: Enamel = ['#8d9ac0', '#dae3f5', '#ffffff'];

/** An outlined shape, lit along its top left edge and shaded along its bottom right. */
export function enamelled(pen: Pen, shape: string, [shade, body, light]: Enamel, bevel = 2): void {
  const path = new Path2D(shape);
  line(pen, shape, 3.6, OUTLINE);
  fill(pen, shape, shade);
  pen.save();
  pen.clip(path);
  pen.translate(-bevel * 0.8, -bevel);
  pen.clip(path);
  fill(pen, shape, light);
  pen.translate(bevel * 1.3, bevel * 1.7);
  fill(pen, shape, body);
  pen.restore();
}

/** An outlined stroke. */
export function wire(pen: Pen, shape: string, [, body, light]: Enamel, width: number): void {
  line(pen, shape, width + 3.4, OUTLINE);
  line(pen, shape, width, body);
  posed(pen, -width / 8, -width / 5, 0, 1, () => line(pen, shape, width / 3, light));
}

export function posed(
  pen: Pen,
  x: number,
  y: number,
  degrees: number,
  scale: number,
  paint: () => void,
): void {
  placed(pen, { at: [x, y], turn: degrees, scale: [scale, scale] }, paint);
}

/** Of true arcs, where the brush's `oval` is of curves that pass for them. */
export function circle(x: number, y: number, radius: number): string {
  const halfTurn = `A ${radius} ${radius} 0 0 1`;
  return `M ${x - radius} ${y} ${halfTurn} ${x + radius} ${y} ${halfTurn} ${x - radius} ${y} Z`;
}

export function sparkle(pen: Pen, x: number, y: number, size: number): void {
  posed(pen, x, y, 0, 1, () => enamelled(pen, star(4, size * 0.36, size), GOLD, 0.7));
}

export function plus(pen: Pen, x: number, y: number): void {
  posed(pen, x, y, 0, 1, () => wire(pen, 'M -5 0 H 5 M 0 -5 V 5', GREEN, 4.4));
}

/** A banded quill, centred on (x, y) and pointing to the right before it is turned. */
export function quill(
  pen: Pen,
  x: number,
  y: number,
  degrees: number,
  length: number,
  girth: number,
  tip: Enamel = CREAM,
): void {
  const half = length / 2;
  const shape = `M ${-half} 0 Q ${-half * 0.8} ${-girth * 0.6} ${-half * 0.2} ${-girth / 2} Q ${half * 0.3} ${-girth * 0.45} ${half} 0
    Q ${half * 0.3} ${girth * 0.45} ${-half * 0.2} ${girth / 2} Q ${-half * 0.8} ${girth * 0.6} ${-half} 0 Z`;
  posed(pen, x, y, degrees, 1, () => {
    line(pen, shape, 3.6, OUTLINE);
    pen.clip(new Path2D(shape));
    const bands = [
      [-1, BROWN],
      [-0.62, CREAM],
      [-0.42, BROWN],
      [-0.08, tip],
    ] as const;
    for (const [start, [shade, body]] of bands) {
      fill(pen, `M ${start * half} 0 l -4 ${-girth} H ${half} V 1 Z`, body);
      fill(pen, `M ${start * half} 0 l -4 ${girth} H ${half} V 0 Z`, shade);
    }
  });
}
