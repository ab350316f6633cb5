import type { Paint } from '../../../../../kit/picture/brush.ts';
import { faded } from '../../../../../kit/picture/colour.ts';
import type { Pen, XY } from '../../../../../kit/picture/drawing.ts';
import { downward, evenStops, halo } from '../../../../../kit/picture/gradient.ts';
import { LEFT, RIGHT } from './easel.ts';

export const TURN = Math.PI * 2;

/** A cubic Bézier curve: the start, two handles and the end. */
export type Curve = readonly [XY, XY, XY, XY];

/** A place on a curve, with the direction in which the curve runs there. */
export interface Station {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

export function stationAt([start, first, second, end]: Curve, t: number): Station {
  const u = 1 - t;
  const position = (axis: 0 | 1): number =>
    u ** 3 * start[axis] + 3 * u * t * (u * first[axis] + t * second[axis]) + t ** 3 * end[axis];
  const slope = (axis: 0 | 1): number =>
    u * u * (first[axis] - start[axis]) +
    2 * u * t * (second[axis] - first[axis]) +
    t * t * (end[axis] - second[axis]);
  return { x: position(0), y: position(1), heading: Math.atan2(slope(1), slope(0)) };
}

export function reach(x: number, y: number, heading: number, length: number): XY {
  return [x + Math.cos(heading) * length, y + Math.sin(heading) * length];
}

/** The point `offset` to the right of someone who walks the curve. */
export function beside({ x, y, heading }: Station, offset: number): XY {
  return reach(x, y, heading + TURN / 4, offset);
}

/** A curve that leaves a station and turns by about `bend` radians on its way. */
export function shoot({ x, y, heading }: Station, length: number, bend: number): Curve {
  const first = reach(x, y, heading, length / 3);
  const second = reach(...first, heading + bend / 3, length / 3);
  return [[x, y], first, second, reach(...second, heading + bend, length / 3)];
}

export function polygon(pen: Pen, points: readonly XY[], paint: Paint): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
  pen.fillStyle = paint;
  pen.fill();
}

/** Fills the strip whose two edges `edgesAt` gives for each t from 0 to 1. */
export function ribbon(
  pen: Pen,
  paint: Paint,
  steps: number,
  edgesAt: (t: number) => readonly [XY, XY],
): void {
  const outline: XY[] = [];
  for (let step = 0; step <= steps; step++) {
    const [one, other] = edgesAt(step / steps);
    outline.push(one);
    outline.unshift(other);
  }
  polygon(pen, outline, paint);
}

/** A stroke that tapers from one width to another. */
export function taper(pen: Pen, curve: Curve, from: number, to: number, paint: Paint): void {
  const span = Math.hypot(curve[3][0] - curve[0][0], curve[3][1] - curve[0][1]);
  ribbon(pen, paint, Math.ceil(4 + span / 25), (t) => {
    const station = stationAt(curve, t);
    const half = (from + (to - from) * t) / 2;
    return [beside(station, -half), beside(station, half)];
  });
}

/** Unlike the brush's `fill`, it leaves its path for `outline` and `inside`. */
export function fillEllipse(
  pen: Pen,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  paint: Paint,
): void {
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, TURN);
  pen.fillStyle = paint;
  pen.fill();
}

/** A pointed leaf on its stalk end; a small `plumpness` makes a blade of grass. */
export function leaf(
  pen: Pen,
  stalk: Station,
  length: number,
  paint: Paint,
  plumpness = 0.45,
): void {
  const { x, y, heading } = stalk;
  pen.beginPath();
  pen.moveTo(x, y);
  pen.quadraticCurveTo(
    ...reach(x, y, heading - plumpness * 1.5, length * 0.6),
    ...reach(x, y, heading, length),
  );
  pen.quadraticCurveTo(...reach(x, y, heading + plumpness * 1.5, length * 0.6), x, y);
  pen.fillStyle = paint;
  pen.fill();
}

/** A gradient across the whole world, whose last colour runs on to `bottom` as a cheaper flat fill. */
export function wash(
  pen: Pen,
  top: number,
  end: number,
  bottom: number,
  colours: readonly string[],
): void {
  pen.fillStyle = downward(pen, top, end, ...colours);
  pen.fillRect(LEFT, top, RIGHT - LEFT, end - top);
  pen.fillStyle = colours.at(-1) ?? pen.fillStyle;
  pen.fillRect(LEFT, end - 2, RIGHT - LEFT, bottom - end + 2);
}

/** Strokes the shape that was filled last. */
export function outline(pen: Pen, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke();
}

/** Paints only within the shape that was filled last. */
export function inside(pen: Pen, paint: () => void): void {
  pen.save();
  pen.clip();
  paint();
  pen.restore();
}

/** A soft pool of light; `squash` below 1 flattens it into a wisp. */
export function lightPool(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  colour: string,
  strength: number,
  squash = 1,
): void {
  const falloff = [1, 0.6, 0.28, 0.08, 0].map((share) => faded(colour, share * strength));
  pen.save();
  pen.translate(x, y);
  pen.scale(1, squash);
  fillEllipse(pen, 0, 0, radius, radius, halo(pen, [0, 0], radius, evenStops(falloff)));
  pen.restore();
}
