import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Drawing, Pen } from '../../../../../kit/picture/drawing.ts';

/** A backdrop's edges: the world, plus a margin for parallax. */
export const LEFT = -30;
export const RIGHT = 1470;
export const TOP = -20;
export const BOTTOM = 830;
/** The ground's walking surface. */
export const FLOOR = 750;

/** A pen with seeded dice, so that a picture comes out the same at every resolution. */
export interface Easel {
  readonly pen: Pen;
  between(low: number, high: number): number;
}

export type Painter = (easel: Easel) => void;

export function seededDrawing(
  box: Omit<Drawing, 'paint'>,
  seed: number,
  painter: Painter,
): Drawing {
  return {
    ...box,
    paint(pen: Pen): void {
      const dice = xoroshiro128plus(seed);
      // Neighbouring seeds start out alike; a jump parts them.
      dice.jump();
      pen.lineCap = 'round';
      pen.lineJoin = 'round';
      painter({
        pen,
        between: (low: number, high: number): number => low + uniformFloat32(dice) * (high - low),
      });
    },
  };
}

/** A layer as wide as the world, from `top` down, painted in world coordinates. */
export function layer(seed: number, painter: Painter, top: number = TOP): Drawing {
  const box = { width: RIGHT - LEFT, height: BOTTOM - top, originX: -LEFT, originY: -top };
  return seededDrawing(box, seed, painter);
}

/** Walks from `from` to `to` in uneven steps that average `gap`. */
export function unevenSteps(easel: Easel, from: number, to: number, gap: number): number[] {
  const places: number[] = [];
  for (let x = from + easel.between(0, gap / 2); x < to; x += gap * easel.between(0.5, 1.5)) {
    places.push(x);
  }
  return places;
}
