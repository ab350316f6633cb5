import { expect, test } from 'vitest';
import { FIRE, PICK } from '../sim/buttons.ts';
import { step } from '../sim/step.ts';
import { addDummy, protect, scene } from '../sim/testing/scene.ts';
import { createMindlessBot } from './mindless.ts';

test('it walks from wall to wall, and holds fire and nothing else', () => {
  const state = protect(scene({ x: 700 }));
  const bot = createMindlessBot();
  const places = [];
  const buttons = new Set();
  for (let tick = 0; tick < 900; tick++) {
    const input = bot.play(state);
    step(state, input);
    places.push(state.player.x);
    buttons.add(input.buttons);
  }
  expect(Math.max(...places)).toBeGreaterThan(1390);
  expect(Math.min(...places)).toBeLessThan(50);
  expect([...buttons]).toEqual([FIRE]);
});

test('it aims at the nearest enemy', () => {
  const state = scene({ x: 700 });
  addDummy(state, 1100);
  addDummy(state, 500);
  expect(Math.abs(createMindlessBot().play(state).aim)).toBeCloseTo(Math.PI, 1);
});

test.each([
  [['Sharp Quills', 'Thick Hide', 'Lucky Find'], 2],
  [['Sharp Quills', 'Thick Hide', 'Quick Draw'], 0],
])('of %j it takes the card at place %i', (names, place) => {
  const state = scene();
  const cards = names.map((wanted) => state.rules.upgrades.find(({ name }) => name === wanted));
  state.offer = { source: 'wave', cards };
  expect(createMindlessBot().play(state).buttons).toBe(PICK[place]);
});
