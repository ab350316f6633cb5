import { expect, test } from 'vitest';
import { Controls } from './controls.ts';

const newControls = () => new Controls({ jump: { label: 'Jump', keys: ['KeyW', 'Space'] } });

function nextTicks(controls, count) {
  return Array.from({ length: count }, () => {
    controls.sample();
    return controls.isOn('jump');
  });
}

test('a press counts on the next tick, even if it was released before it', () => {
  const controls = newControls();
  controls.press('Space');
  controls.release('Space');
  expect(nextTicks(controls, 2)).toEqual([true, false]);
});

test("a held key stays on, through the keyboard's repeats", () => {
  const controls = newControls();
  controls.press('Space');
  nextTicks(controls, 1);
  controls.press('Space');
  expect(nextTicks(controls, 3)).toEqual([true, true, true]);
});

test('a release and a new press between two ticks show as two presses', () => {
  const controls = newControls();
  controls.press('Space');
  nextTicks(controls, 1);
  controls.release('Space');
  controls.press('Space');
  expect(nextTicks(controls, 2)).toEqual([false, true]);
});

test('an action stays on until the last of its keys is up', () => {
  const controls = newControls();
  controls.press('Space');
  controls.press('KeyW');
  controls.release('Space');
  expect(nextTicks(controls, 2)).toEqual([true, true]);
});

test('leaving the window lets go of everything', () => {
  const controls = newControls();
  controls.press('Space');
  controls.releaseAll();
  expect(nextTicks(controls, 1)).toEqual([false]);
});
