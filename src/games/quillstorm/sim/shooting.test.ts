import { describe, expect, it } from 'vitest';
import { addDummy, damageTo, scene } from './testing/scene.ts';
import {
  eventsOf,
  FIRE_UP,
  fire,
  gapsBetween,
  play,
  SECOND,
  shootOnce,
  tick,
  WAIT,
} from './testing/script.ts';

function headings(upgrades: string[], aim: number) {
  const state = scene({ upgrades });
  tick(state, fire(aim));
  const { player, quills } = state;
  return quills.map(({ x, y }) => Math.atan2(y - player.y, x - player.x)).sort((a, b) => a - b);
}

const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 6));

describe('shooting', () => {
  it('goes on three times a second while fire is held with a still aim', () => {
    const log = play(scene(), 2 * SECOND, FIRE_UP);
    expect(gapsBetween(eventsOf(log, 'fired'))).toEqual([20, 20, 20, 20, 20]);
  });

  it('is no faster when fire is tapped', () => {
    const state = scene();
    const log = play(state, 2 * SECOND, () => (state.clock % 2 === 0 ? FIRE_UP : WAIT));
    expect(eventsOf(log, 'fired')).toHaveLength(6);
  });

  it('empties the coat in 30 volleys', () => {
    const state = scene();
    expect(eventsOf(play(state, 10.25 * SECOND, FIRE_UP), 'fired')).toHaveLength(30);
    expect(state.player.quills).toBe(0);
  });

  it('needs a whole quill, and clicks without one', () => {
    const state = scene();
    state.player.quills = 0.95;
    expect(play(state, 1, FIRE_UP)).toMatchObject([{ type: 'dryFired' }]);
    expect(eventsOf(play(state, 2, FIRE_UP), 'fired')).toHaveLength(1);
  });

  it('costs one quill a volley, however many fly', () => {
    const state = scene({ upgrades: ['Shotgun Burst'] });
    tick(state, FIRE_UP);
    expect(state.player.quills).toBe(29);
  });
});

describe('a fan', () => {
  it('opens 0.15 rad apart around the aim line', () => {
    expect(headings(['Shotgun Burst'], -1)).toEqual(closeTo([-1.3, -1.15, -1, -0.85, -0.7]));
  });

  it('keeps one of a pair on the aim line, and the other out of the ground', () => {
    expect(headings(['Double Shot'], 0)).toEqual(closeTo([-0.15, 0]));
    expect(headings(['Double Shot'], -3)).toEqual(closeTo([-3, -2.85]));
  });

  it('deals full damage with each quill', () => {
    const state = scene({ upgrades: ['Triple Shot'] });
    const dummy = addDummy(state, 790);
    shootOnce(state);
    expect(damageTo(dummy)).toBe(30);
  });
});
