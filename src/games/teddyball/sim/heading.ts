/** Every change of a ball's direction, so that none leaves it too flat. */
import type { Point } from '../../../engine/collision.ts';
import { atan2, clamp, cos, length, signOf, sin, wrapAngle } from '../../../engine/maths.ts';
import type { BallRules } from '../rules/table.ts';

export interface Heading {
  headingX: number;
  headingY: number;
}

/** With a `surface` (its normal), steepening never turns the ball back into it. */
export function head(rules: BallRules, ball: Heading, x: number, y: number, surface?: Point): void {
  const size = length(x, y);
  const flattest = sin(rules.flattestAngle);
  if (size > 0 && Math.abs(y) >= flattest * size) {
    ball.headingX = x / size;
    ball.headingY = y / size;
    return;
  }
  ball.headingX = signOf(x) * cos(rules.flattestAngle);
  ball.headingY = signOf(y) * flattest;
  if (surface && !isLeaving(ball, surface)) ball.headingY = -ball.headingY;
}

export function isLeaving(ball: Heading, surface: Point): boolean {
  return ball.headingX * surface.x + ball.headingY * surface.y > 0;
}

/** The angle is from straight up, clockwise. */
export function headUp(rules: BallRules, ball: Heading, angle: number): void {
  head(rules, ball, sin(angle), -cos(angle));
}

export function reflect(rules: BallRules, ball: Heading, surface: Point): void {
  const into = 2 * (ball.headingX * surface.x + ball.headingY * surface.y);
  head(rules, ball, ball.headingX - into * surface.x, ball.headingY - into * surface.y, surface);
}

export function turn(rules: BallRules, ball: Heading, angle: number): void {
  const { headingX, headingY } = ball;
  const along = cos(angle);
  const across = sin(angle);
  head(rules, ball, headingX * along - headingY * across, headingX * across + headingY * along);
}

/** Turns by at most `rate` toward the direction (x, y). */
export function veer(rules: BallRules, ball: Heading, x: number, y: number, rate: number): void {
  const off = wrapAngle(atan2(y, x) - atan2(ball.headingY, ball.headingX));
  turn(rules, ball, clamp(off, -rate, rate));
}
