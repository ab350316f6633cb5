import { length } from './maths.ts';

export interface Point {
  x: number;
  y: number;
}

/** Placed by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Something that moves. The view draws it between its previous place and its present one. */
export interface Mover extends Point {
  previousX: number;
  previousY: number;
  vx: number;
  vy: number;
}

export function rememberPlace(mover: Mover): void {
  mover.previousX = mover.x;
  mover.previousY = mover.y;
}

export function distance(from: Point, to: Point): number {
  return length(to.x - from.x, to.y - from.y);
}

export function overlaps(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height
  );
}

/** To the nearest edge; 0 inside. */
export function distanceToBox(point: Point, box: Box): number {
  return length(
    Math.max(0, Math.abs(point.x - box.x) - box.width / 2),
    Math.max(0, Math.abs(point.y - box.y) - box.height / 2),
  );
}

/**
 * Where a path from `start`, going by (dx, dy), first touches `box` grown by `margin`: from 0 (at
 * the start) to 1 (at the end), or Infinity if it misses. Nothing is too fast to be caught.
 */
export function sweep(start: Point, dx: number, dy: number, box: Box, margin: number): number {
  const reachX = box.width / 2 + margin;
  const reachY = box.height / 2 + margin;
  const offsetX = box.x - start.x;
  const offsetY = box.y - start.y;

  const enter = Math.max(0, entryTime(offsetX, reachX, dx), entryTime(offsetY, reachY, dy));
  // Leaving a band is entering it with time running backwards.
  const leave = Math.min(1, -entryTime(offsetX, reachX, -dx), -entryTime(offsetY, reachY, -dy));
  return enter <= leave ? enter : Infinity;
}

/** When a point that starts at 0 comes within `reach` of `offset`, along one axis. */
function entryTime(offset: number, reach: number, speed: number): number {
  if (speed === 0) return Math.abs(offset) <= reach ? -Infinity : Infinity;
  return (offset - Math.sign(speed) * reach) / speed;
}
