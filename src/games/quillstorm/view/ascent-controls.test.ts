import { expect, test } from 'vitest';
import { Controls, touchCode } from '../../../kit/devices/controls.ts';
import { AT_REST } from '../../../kit/devices/pad-layout.ts';
import { ASCENT_RULES } from '../rules/v2/ascent/index.ts';
import { step } from '../sim/step.ts';
import { addDummy, damageTo, protect, scene } from '../sim/testing/scene.ts';
import { CONTROLS } from './controls.ts';

const climb = (options) => protect(scene({ mode: 'ascent', x: 700, ...options }));

/** Returns the events of those ticks. */
function play(state, controls, ticks, autoFire) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) {
    controls.sample();
    step(state, CONTROLS.readInputs(controls, state, autoFire)[0]);
    events.push(...state.events);
  }
  return events;
}

const autoFire = (state, ticks) => play(state, new Controls(CONTROLS.actions), ticks, true);
const typesOf = (events) => events.map(({ type }) => type);
const powersIn = (events) => events.map(({ power }) => power);

test.each(ASCENT_RULES.ascent.heroes)(
  'auto-fire fights for $name, even with dear volleys',
  ({ id }) => {
    const state = climb({ hero: id, upgrades: ['Shotgun Burst', 'Triple Shot'] });
    const dummy = addDummy(state, 850);
    autoFire(state, 300);
    expect(damageTo(dummy)).toBeGreaterThan(0);
  },
);

test('auto-fire looses the sniper’s shot as soon as it is fully drawn', () => {
  const state = climb({ hero: 'sniper' });
  addDummy(state, 1100);
  while (!typesOf(autoFire(state, 1)).includes('fullyDrawn')) expect(state.tally.volleys).toBe(0);
  expect(typesOf(autoFire(state, 1))).toContain('fired');
});

test('auto-fire does not roll at a foe that is out of reach', () => {
  const state = climb({ hero: 'roller', x: 100 });
  addDummy(state, 780);
  expect(typesOf(autoFire(state, 120))).not.toContain('curledUp');
});

test('auto-fire lets go to call stuck quills home, with quills still to spare', () => {
  const state = climb({ upgrades: ['Homecoming'] });
  addDummy(state, 900);
  state.stats = { ...state.stats, maxQuills: 1000 };
  state.player.quills = 1000;
  expect(powersIn(autoFire(state, 600))).toContain('recall');
});

test('auto-fire goes naked for a card that rewards it', () => {
  const state = climb({ upgrades: ['Last Stand'] });
  addDummy(state, 900);
  expect(powersIn(autoFire(state, 1200))).toContain('lastStand');
});

test('a drawn shot flies where the thumb aimed it, and not at the nearest foe', () => {
  const state = climb({ hero: 'sniper' });
  addDummy(state, 900);
  const controls = new Controls(CONTROLS.actions);
  controls.press(touchCode('fire'));
  controls.touchSticks = { move: AT_REST, aim: { x: 0, y: -1 } };
  play(state, controls, 10, false);
  controls.releaseAll();
  const { angle } = play(state, controls, 1, false).find(({ type }) => type === 'fired');
  expect(Math.sin(angle)).toBeCloseTo(-1);
});

test('with no foe and no aim, a roll goes the way that the player runs', () => {
  const state = climb({ hero: 'roller' });
  const controls = new Controls(CONTROLS.actions);
  controls.press('KeyA');
  controls.press('KeyJ');
  play(state, controls, 1, false);
  expect(Math.cos(state.ascent.stance.rollAngle)).toBeCloseTo(-1);
});
