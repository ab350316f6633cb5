import {
  type Edges,
  fill,
  INK,
  line,
  oval,
  type Paint,
  placed,
  type Shape,
  sized,
  WHITE,
} from '../../../../kit/picture/brush.ts';
import type { Drawing, Pen, XY } from '../../../../kit/picture/drawing.ts';

export const MIDDLE: XY = [0, 0];
export const HEART: Shape = 'M0 8 C-14 -1 -7 -12 0 -4.5 C7 -12 14 -1 0 8Z';
export const BOLT: Shape = 'M3 -11 L-7 2 L-1 2 L-3 11 L7 -3 L1 -3Z';

/** A box with rounded corners. */
export function slab([left, top, right, bottom]: Edges, corner: number): Shape {
  return `M${left + corner} ${top} L${right - corner} ${top} Q${right} ${top} ${right} ${top + corner}
    L${right} ${bottom - corner} Q${right} ${bottom} ${right - corner} ${bottom}
    L${left + corner} ${bottom} Q${left} ${bottom} ${left} ${bottom - corner}
    L${left} ${top + corner} Q${left} ${top} ${left + corner} ${top}Z`;
}

export function disc(radius: number): Shape {
  return oval(0, 0, radius);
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
export function paste(pen: Pen, art: Drawing, at: XY = MIDDLE, scale = 1): void {
  sized(pen, at, scale, () => art.paint(pen));
}
