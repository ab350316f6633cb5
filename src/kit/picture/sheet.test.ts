import { afterEach, expect, test } from 'vitest';
import { noteGpuTextureLimit, packSheet, scaleThatFits } from './sheet.ts';

const tiles = (count) => Array.from({ length: count }, () => ({ width: 100, height: 100 }));

afterEach(() => noteGpuTextureLimit(4096));

test('a sheet that fits keeps its scale', () => {
  expect(packSheet(tiles(100), 3).scale).toBe(3);
});

test.each([
  [16384, 4096],
  [2048, 2048],
  [null, 4096],
])('on a GPU whose limit is %s, art is scaled down to nearly fill %i pixels', (limit, side) => {
  noteGpuTextureLimit(limit);
  const { width, height, scale, places } = packSheet(tiles(400), 3);

  expect(Math.max(width, height)).toBeLessThanOrEqual(side);
  expect(Math.max(width, height)).toBeGreaterThan(0.9 * side);
  expect(places).toHaveLength(400);
  for (const { x, y } of places) {
    expect(x + 100 * scale).toBeLessThan(width);
    expect(y + 100 * scale).toBeLessThan(height);
  }
});

test('a backdrop is scaled down only if it is too large', () => {
  const backdrop = { width: 1000, height: 500 };
  expect(scaleThatFits(backdrop, 3)).toBe(3);
  noteGpuTextureLimit(2048);
  expect(scaleThatFits(backdrop, 3)).toBeCloseTo(2.047, 3);
});
