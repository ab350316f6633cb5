/** Geometry in a world whose sides join. */
import type { Box, Mover, Point } from '../../../engine/collision.ts';
import { length } from '../../../engine/maths.ts';
import type { WorldRules } from '../rules/world.ts';
import type { Egg, Rider } from './state.ts';

/** The shorter way from one x to another, negative if it leads left. */
export function offsetAcross({ width }: WorldRules, fromX: number, toX: number): number {
  const offset = toX - fromX;
  if (offset * 2 > width) return offset - width;
  return offset * 2 < -width ? offset + width : offset;
}

export function distanceAcross(world: WorldRules, from: Point, to: Point): number {
  return length(offsetAcross(world, from.x, to.x), to.y - from.y);
}

export function touches(world: WorldRules, a: Box, b: Box): boolean {
  return (
    Math.abs(a.y - b.y) * 2 < a.height + b.height &&
    Math.abs(offsetAcross(world, a.x, b.x)) * 2 < a.width + b.width
  );
}

/** `touches` for the pairs that are asked at every tick. It is quick because it sees only these. */
export function bodiesTouch(world: WorldRules, a: Rider, b: Rider | Egg): boolean {
  return Math.abs(a.y - b.y) * 2 < a.height + b.height && touches(world, a, b);
}

export function wrapAround({ width }: WorldRules, mover: Mover): void {
  if (mover.x >= 0 && mover.x < width) return;
  const shift = mover.x < 0 ? width : -width;
  mover.x += shift;
  mover.previousX += shift;
}
