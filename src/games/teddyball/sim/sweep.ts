/** Swept collision of a ball with a shape: nothing is too fast, or too thin, to be caught. */
import { type Point, sweep } from '../../../engine/collision.ts';
import { clamp, length } from '../../../engine/maths.ts';
import type { Shape } from '../level/layout.ts';

/** Closing on a circle by less than this is rounding, on a path that runs along its rim. */
const GRAZE = 1e-6;

/**
 * Where a point, going by (dx, dy), first comes within `margin` of the shape: from 0 to 1, or
 * Infinity. One that is already there and moving away does not count, so a bounce never sticks.
 */
export function timeToTouch(
  from: Point,
  dx: number,
  dy: number,
  shape: Shape,
  margin: number,
): number {
  const reach = shape.radius + margin;
  if (Math.abs(from.y - shape.y) > shape.halfHeight + reach + Math.abs(dy)) return Infinity;
  if (Math.abs(from.x - shape.x) > shape.halfWidth + reach + Math.abs(dx)) return Infinity;
  return timeToTouchNear(from, dx, dy, shape, reach);
}

function timeToTouchNear(from: Point, dx: number, dy: number, shape: Shape, reach: number): number {
  const { x, y, halfWidth, halfHeight } = shape;
  const time = sweep(from, dx, dy, { x, y, width: 2 * halfWidth, height: 2 * halfHeight }, reach);
  if (time === Infinity) return time;

  const entry = { x: from.x + dx * time, y: from.y + dy * time };
  const nearest = nearestOnBox(entry, shape);
  const outX = entry.x - nearest.x;
  const outY = entry.y - nearest.y;
  if (outX === 0 || outY === 0) return outX * dx + outY * dy < 0 ? time : Infinity;
  // The grown box has square corners, where the true ones are round.
  return timeToCircle(from.x - nearest.x, from.y - nearest.y, dx, dy, reach);
}

function timeToCircle(x: number, y: number, dx: number, dy: number, radius: number): number {
  const closing = x * dx + y * dy;
  if (closing > -GRAZE) return Infinity;
  const clearance = x * x + y * y - radius * radius;
  if (clearance <= 0) return 0;

  const step = dx * dx + dy * dy;
  const discriminant = closing * closing - step * clearance;
  if (discriminant < 0) return Infinity;
  const time = (-closing - Math.sqrt(discriminant)) / step;
  return time <= 1 ? time : Infinity;
}

function nearestOnBox(point: Point, { x, y, halfWidth, halfHeight }: Shape): Point {
  return {
    x: clamp(point.x, x - halfWidth, x + halfWidth),
    y: clamp(point.y, y - halfHeight, y + halfHeight),
  };
}

/** The unit vector from the shape's surface to a point outside it. */
export function normalAt(point: Point, shape: Shape): Point {
  const nearest = nearestOnBox(point, shape);
  const outX = point.x - nearest.x;
  const outY = point.y - nearest.y;
  const size = length(outX, outY);
  return { x: outX / size, y: outY / size };
}

/** Where a point that moves by `step` reaches `line`, if it is heading `outward` across it. */
export function timeToLine(place: number, step: number, line: number, outward: -1 | 1): number {
  if (step * outward <= 0) return Infinity;
  const time = Math.max(0, (line - place) / step);
  return time <= 1 ? time : Infinity;
}

/** Where something that bounces between two walls is, given where it would be without them. */
export function folded(x: number, left: number, right: number): number {
  const span = right - left;
  const along = Math.abs(x - left) % (2 * span);
  return left + (along > span ? 2 * span - along : along);
}
