/** Shapes and small steps that Teddyball's art shares. */
import {
  type Box,
  drawing,
  fade,
  fill,
  INK,
  line,
  oval,
  type Paint,
  type Point,
  placed,
  type Shape,
  towards,
  WHITE,
} from '../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../kit/picture/drawing.ts';

export const MIDDLE: Point = [0, 0];
export const HEART: Shape = 'M0 8 C-14 -1 -7 -12 0 -4.5 C7 -12 14 -1 0 8Z';
export const BOLT: Shape = 'M3 -11 L-7 2 L-1 2 L-3 11 L7 -3 L1 -3Z';

/** A square drawing with its origin in the middle. */
export function centred(reach: number, paint: (pen: Pen) => void): Drawing {
  return drawing([-reach, -reach, reach, reach], paint);
}

/** A box with rounded corners. */
export function slab([left, top, right, bottom]: Box, corner: number): Shape {
  return `M${left + corner} ${top} L${right - corner} ${top} Q${right} ${top} ${right} ${top + corner}
    L${right} ${bottom - corner} Q${right} ${bottom} ${right - corner} ${bottom}
    L${left + corner} ${bottom} Q${left} ${bottom} ${left} ${bottom - corner}
    L${left} ${top + corner} Q${left} ${top} ${left + corner} ${top}Z`;
}

export function disc(radius: number): Shape {
  return oval(0, 0, radius);
}

export function polyline(points: readonly Point[]): Shape {
  return `M${points.join(' L')}`;
}

/** With straight sides, and one point straight up. */
export function star(points: number, inner: number, outer: number): Shape {
  const corners = Array.from({ length: 2 * points }, (_, index) =>
    towards(MIDDLE, (index * 180) / points - 90, index % 2 ? inner : outer),
  );
  return `${polyline(corners)}Z`;
}

/** Evenly spaced colours from top to bottom. */
export function downward(pen: Pen, top: number, bottom: number, ...colours: string[]): Paint {
  const stops = colours.map((colour, index) => [index / (colours.length - 1), colour] as const);
  return fade(pen, [0, top], [0, bottom], stops);
}

/** Paints several times, turned evenly about the origin. */
export function around(pen: Pen, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    placed(pen, { turn: (index * 360) / count }, () => paint(index));
  }
}

export function dashed(pen: Pen, shape: Shape, width: number, paint: Paint): void {
  pen.setLineDash([width * 2, width * 2.5]);
  line(pen, shape, width, paint);
  pen.setLineDash([]);
}

/** The highlight on a glossy ball of this radius. */
export function glint(pen: Pen, radius: number): void {
  placed(pen, { turn: -35 }, () =>
    fill(pen, oval(0, -radius * 0.62, radius * 0.4, radius * 0.18), '#ffffffb0'),
  );
}

export function lettering(pen: Pen, text: string, size: number, paint: Paint = WHITE): void {
  pen.font = `${size}px "Lilita One", sans-serif`;
  pen.textAlign = 'center';
  pen.lineWidth = size * 0.26;
  pen.strokeStyle = INK;
  pen.strokeText(text, 0, size * 0.35);
  pen.fillStyle = paint;
  pen.fillText(text, 0, size * 0.35);
}

/** Paints one drawing inside another. */
export function paste(pen: Pen, art: Drawing, at: Point = MIDDLE, scale = 1): void {
  placed(pen, { at, scale: [scale, scale] }, () => art.paint(pen));
}
