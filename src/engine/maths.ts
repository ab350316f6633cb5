/**
 * Maths that gives the same bits in every JavaScript engine. The language fixes the results of
 * arithmetic, sqrt, floor and round, but not those of Math.sin, atan2, pow and their like.
 */

export const PI: number = Math.PI;
export const TAU: number = 2 * PI;
const HALF_PI = PI / 2;

export type Sign = -1 | 1;

export function clamp(value: number, low: number, high: number): number {
  if (value < low) return low;
  if (value > high) return high;
  return value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves `value` toward `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}

/** Like Math.sign, but zero counts as positive. */
export function signOf(value: number): Sign {
  return value < 0 ? -1 : 1;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function power(base: number, wholeExponent: number): number {
  let result = 1;
  for (let done = 0; done < wholeExponent; done++) result *= base;
  return result;
}

/** Halves go up, also one that binary fractions left a hair short, such as 5 × 1.3. */
export function roundHalfUp(value: number): number {
  return Math.floor(value + 0.5 + 1e-9);
}

export function degrees(count: number): number {
  return (count * PI) / 180;
}

/** The same direction, between −π and π. */
export function wrapAngle(angle: number): number {
  // Most need no division. Adding 0 turns −0 into 0, as the subtraction does.
  if (Math.abs(angle) < 3) return angle + 0;
  return angle - TAU * Math.round(angle / TAU);
}

/** Within 1e-9 of the true sine. */
export function sin(angle: number): number {
  let x = wrapAngle(angle);
  if (x > HALF_PI) x = PI - x;
  else if (x < -HALF_PI) x = -PI - x;

  // Taylor's series to x¹³, innermost term first. Written out, it is quicker than a loop.
  const square = x * x;
  let sum = 1 - square / (13 * 12);
  sum = 1 - (sum * square) / (11 * 10);
  sum = 1 - (sum * square) / (9 * 8);
  sum = 1 - (sum * square) / (7 * 6);
  sum = 1 - (sum * square) / (5 * 4);
  return x * (1 - (sum * square) / (3 * 2));
}

export function cos(angle: number): number {
  return sin(angle + HALF_PI);
}

/** The arctangent of a ratio from 0 to 1. */
function atanOfFraction(ratio: number): number {
  // Halving the angle brings the ratio under 0.42, where the series converges quickly.
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const square = half * half;
  // Innermost term first. Written out, the fractions are worked out once and not at each call.
  let sum = 1 / 17 - square * (1 / 19);
  sum = 1 / 13 - square * (1 / 15 - square * sum);
  sum = 1 / 9 - square * (1 / 11 - square * sum);
  sum = 1 / 5 - square * (1 / 7 - square * sum);
  sum = 1 - square * (1 / 3 - square * sum);
  return 2 * half * sum;
}

/** The direction of (x, y), within 1e-9; 0 for the zero vector. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const along = Math.abs(y);
  if (across === 0 && along === 0) return 0;

  const inQuadrant =
    along <= across ? atanOfFraction(along / across) : HALF_PI - atanOfFraction(across / along);
  const inHalf = x < 0 ? PI - inQuadrant : inQuadrant;
  return y < 0 ? -inHalf : inHalf;
}
