import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, power, roundHalfUp, sin, wrapAngle } from './maths.ts';

const seeded = { seed: 1, numRuns: 2000 };
const within = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });

test("sine and cosine agree with the platform's to 1e-9", () => {
  fc.assert(
    fc.property(within(1000), (angle) => {
      expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(1e-9);
      expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(1e-9);
    }),
    seeded,
  );
});

test("atan2 agrees with the platform's to 1e-9, all the way round", () => {
  for (let step = -1799; step <= 1800; step++) {
    const [y, x] = [Math.sin((step * Math.PI) / 1800) * 37, Math.cos((step * Math.PI) / 1800) * 37];
    expect(Math.abs(atan2(y, x) - Math.atan2(y, x))).toBeLessThan(1e-9);
  }
  expect(atan2(0, 0)).toBe(0);
});

test('an angle wraps to the same direction within half a turn', () => {
  expect(wrapAngle(1.5 * Math.PI)).toBeCloseTo(-Math.PI / 2, 12);
  expect(wrapAngle(-4 * Math.PI + 1)).toBeCloseTo(1, 12);
});

test('powers are whole', () => {
  expect([power(2, 0), power(2, 10), power(1.5, 2)]).toEqual([1, 1024, 2.25]);
});

test('halves round up, even when the product falls a hair short', () => {
  expect(100 * 1.005).toBeLessThan(100.5);
  expect([100 * 1.005, 2.5, 2.49].map(roundHalfUp)).toEqual([101, 3, 2]);
});
