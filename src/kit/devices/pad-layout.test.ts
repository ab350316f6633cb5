import { expect, test } from 'vitest';
import { readPad } from './pad-layout.ts';

const pad = (axes, pressed = []) => ({
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) })),
});

test('buttons are named by the standard mapping', () => {
  expect([...readPad(pad([], [0, 3, 7, 9, 12, 15])).held]).toEqual([
    'A',
    'Y',
    'RT',
    'Start',
    'up',
    'right',
  ]);
});

test('a stick that drifts does nothing, and one near the rim is at full tilt', () => {
  const { move, aim, held } = readPad(pad([0.15, -0.15, 0.57, 0.76]));
  expect([move, held.size]).toEqual([{ x: 0, y: 0 }, 0]);
  expect(aim.x).toBeCloseTo(0.6);
  expect(aim.y).toBeCloseTo(0.8);
});

test('a stick that trembles at the threshold counts as one press', () => {
  let held;
  const leans = [0.45, 0.55, 0.45, 0.55, 0.3].map((x) => {
    held = readPad(pad([x, 0]), held).held;
    return held.has('stickRight');
  });
  expect(leans).toEqual([false, true, true, true, false]);
});
