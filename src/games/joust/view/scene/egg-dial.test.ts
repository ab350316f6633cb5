import { expect, it } from 'vitest';
import { Scene } from '../../sim/testing/scene.ts';
import { dialFrame } from './egg-dial.ts';

it.each([
  [300, 11],
  [276, 11],
  [274, 10],
  [150, 5],
  [26, 1],
  [1, 0],
  [0, 0],
])('shows %d ticks of 300 as frame %d of twelve', (ticksLeft, frame) => {
  expect(dialFrame({ ticksLeft, hatchTicks: 300 }, 12)).toBe(frame);
});

it.each([
  ['classic', 150],
  ['tuned', 225],
])('is full when an egg of %s comes to rest, and half gone %d ticks later', (mode, ticks) => {
  const scene = new Scene({ mode }).holdBack();
  const egg = scene.unhorse(scene.dummy('buzzard', 0, 0));
  scene.until('eggRested');
  expect(dialFrame(egg, 12)).toBe(11);
  scene.run(ticks - 2);
  expect(dialFrame(egg, 12)).toBe(6);
  scene.run(2);
  expect(dialFrame(egg, 12)).toBe(5);
});
