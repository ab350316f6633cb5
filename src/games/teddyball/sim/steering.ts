/** What each kind of device makes of `moveX`, which is a share of the paddle's one top speed. */
import { clamp } from '../../../engine/maths.ts';
import type { PaddleRules } from '../rules/table.ts';

/** For a pointer: straight to where it points. */
export function steerToward(rules: PaddleRules, paddleX: number, pointerX: number): number {
  return clamp((pointerX - paddleX) / rules.topSpeed, -1, 1);
}

/** For keys, with a direction of −1, 0 or 1: they gather speed while held, and stop at once. */
export function steerByKeys(rules: PaddleRules, paddleVx: number, direction: number): number {
  const { first, gain, top } = rules.keys;
  const speed = paddleVx * direction > 0 ? Math.min(Math.abs(paddleVx) + gain, top) : first;
  return (direction * speed) / rules.topSpeed;
}

/** At most how long keys take to cover a distance from rest. */
export function ticksByKeys({ keys }: PaddleRules, distance: number): number {
  return distance / keys.top + (keys.top - keys.first) / keys.gain / 2;
}
