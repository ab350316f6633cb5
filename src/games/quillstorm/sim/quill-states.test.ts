import { describe, expect, it } from 'vitest';
import { quillStateOf } from './stats.ts';
import { addDummy, addIdle, damageTo, scene } from './testing/scene.ts';
import { FIRE_UP, measureSpeed, play, RIGHT, SECOND, shootOnce, tick } from './testing/script.ts';

/** A coat of 100 makes quills percent, and nothing regrows. */
function withPercent(percent: number) {
  const state = scene({ rules: { quills: { max: 100, regenPerSecond: 0 } } });
  state.player.quills = percent;
  return state;
}

describe.each([
  { percent: 100, id: 'full', speed: 300, dealt: 10, taken: 10 },
  { percent: 70, id: 'full', speed: 300, dealt: 10, taken: 10 },
  { percent: 69.9, id: 'patchy', speed: 300, dealt: 10, taken: 10 },
  { percent: 40, id: 'patchy', speed: 300, dealt: 10, taken: 10 },
  { percent: 39.9, id: 'sparse', speed: 330, dealt: 8.5, taken: 10 },
  { percent: 3, id: 'sparse', speed: 330, dealt: 8.5, taken: 10 },
  { percent: 2.9, id: 'naked', speed: 375, dealt: 0, taken: 20 },
  { percent: 0, id: 'naked', speed: 375, dealt: 0, taken: 20 },
])('with $percent% of its quills the porcupine', ({ percent, id, speed, dealt, taken }) => {
  it(`is ${id} and runs at ${speed}`, () => {
    const state = withPercent(percent);
    expect(measureSpeed(state, state.player, RIGHT)).toBeCloseTo(speed);
    expect(quillStateOf(state).id).toBe(id);
  });

  it(`deals ${dealt}, as set before the quill is spent`, () => {
    const state = withPercent(percent);
    const dummy = addDummy(state, 900);
    shootOnce(state);
    expect(damageTo(dummy)).toBeCloseTo(dealt);
  });

  it(`takes ${taken} from a scurrier`, () => {
    const state = withPercent(percent);
    addIdle(state, 'scurrier', 720);
    tick(state);
    expect(state.player.health).toBe(100 - taken);
  });
});

describe('quills regrow', () => {
  it('at one a second, up to 30', () => {
    const state = scene();
    state.player.quills = 20;
    play(state, 4 * SECOND);
    expect(state.player.quills).toBeCloseTo(24);
    play(state, 20 * SECOND);
    expect(state.player.quills).toBe(30);
  });

  it('only 800 ms after a shot', () => {
    const state = scene();
    tick(state, FIRE_UP);
    play(state, 48);
    expect(state.player.quills).toBe(29);
    tick(state);
    expect(state.player.quills).toBeGreaterThan(29);
  });

  it('three times as fast while naked, and no longer', () => {
    const state = scene();
    state.player.quills = 0;
    play(state, 0.3 * SECOND);
    expect(state.player.quills).toBeCloseTo(0.9);
    play(state, SECOND);
    expect(state.player.quills).toBeCloseTo(1.9);
  });
});
