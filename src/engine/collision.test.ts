import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceToBox, sweep } from './collision.ts';
import { Grid } from './grid.ts';

const box = { x: 100, y: 0, width: 20, height: 10 };

test.each([
  ['straight through', { x: 0, y: 0 }, 900, 0, 0, 0.1],
  ['from the other side', { x: 200, y: 0 }, -180, 0, 0, 0.5],
  ['from above', { x: 100, y: -25 }, 0, 40, 0, 0.5],
  ['from inside', { x: 100, y: 0 }, 5, 5, 0, 0],
  ['grazing by its margin', { x: 0, y: 7 }, 174, 0, 3, 0.5],
  ['passing by', { x: 0, y: 7 }, 900, 0, 0, Infinity],
  ['stopping short', { x: 0, y: 0 }, 89, 0, 0, Infinity],
  ['going away', { x: 120, y: 0 }, 50, 0, 0, Infinity],
  ['cutting past a corner', { x: 70, y: 0 }, 30, 30, 0, Infinity],
])('a sweep %s', (_name, start, dx, dy, margin, share) => {
  expect(sweep(start, dx, dy, box, margin)).toBe(share);
});

test('the distance to a box is to its nearest edge or corner', () => {
  expect(
    [
      { x: 100, y: 0 },
      { x: 80, y: 0 },
      { x: 113, y: 9 },
    ].map((point) => distanceToBox(point, box)),
  ).toEqual([0, 10, 5]);
});

test('a grid finds everything in reach once, also outside its bounds and after a refill', () => {
  const place = fc.integer({ min: -100, max: 600 });
  const size = fc.integer({ min: 1, max: 150 });
  const boxes = fc.array(fc.record({ x: place, y: place, width: size, height: size }));
  const grid = new Grid(500, 500, 64);

  fc.assert(
    fc.property(boxes, place, place, size, (items, x, y, reach) => {
      grid.fill(items);
      const visited = grid.near(x, y, reach);
      expect(new Set(visited).size).toBe(visited.length);
      for (const item of visited) expect(items).toContain(item);
      for (const item of items)
        if (distanceToBox({ x, y }, item) <= reach) expect(visited).toContain(item);
    }),
    { seed: 2, numRuns: 300 },
  );
});
