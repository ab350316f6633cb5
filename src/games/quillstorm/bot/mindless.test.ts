import { expect, test } from 'vitest';
import { FIRE, PICK } from '../sim/buttons.ts';
import { step } from '../sim/step.ts';
import { addDummy, newRun, protect, scene } from '../sim/testing/scene.ts';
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

test.each([
  [5, 'takes the first path', ({ wave, ascent }) => wave.number === 6 && ascent.reward !== null],
  [20, 'stops at the summit', ({ ascent }) => ascent.hasStopped],
])('after Ascent’s wave %i it %s', (wave, _, hasChosen) => {
  const state = newRun({ mode: 'ascent', wave });
  state.wave.stage = 'done';
  state.ascent.isWon = wave === 20;
  const bot = createMindlessBot();
  step(state, bot.play(state));
  expect(state.ascent.fork).not.toBeNull();
  expect(bot.play(state).buttons).toBe(PICK[0]);
  step(state, bot.play(state));
  expect(hasChosen(state)).toBe(true);
});
