import { describe, expect, it } from 'vitest';
import { feetOf } from '../physics.ts';
import { addEnemy, protect, scene, stand } from '../testing/scene.ts';
import {
  eventsOf,
  gapsBetween,
  measureSpeed,
  nextEvent,
  play,
  SECOND,
  trace,
} from '../testing/script.ts';

const LEDGE = { left: 600, right: 840, y: 635 };

describe('a spitter', () => {
  it('fires every three seconds', () => {
    const state = protect(scene());
    addEnemy(state, 'spitter', 1000);
    expect(gapsBetween(eventsOf(play(state, 12 * SECOND), 'enemyFired'))).toEqual([180, 180, 180]);
  });

  it('hits for 15 with a shot at 250 px/s, through a platform', () => {
    const state = scene({ platforms: [LEDGE] });
    stand(state, state.player, 1, 720);
    addEnemy(state, 'spitter', 1000);
    nextEvent(state, 'enemyFired');
    expect(measureSpeed(state, state.shots[0])).toBeCloseTo(250);
    expect(nextEvent(state, 'hurt').amount).toBe(15);
    expect(state.shots).toEqual([]);
  });

  it.each([780, 870, 950, 1100, 1400])('from x = %i settles to strafing about 250 px off', (x) => {
    const state = protect(scene());
    const spitter = addEnemy(state, 'spitter', x);
    play(state, 15 * SECOND);
    const gaps = trace(state, 12 * SECOND, () => spitter.x - 720);
    const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    expect(Math.abs(mean - 250)).toBeLessThan(30);
    expect(Math.max(...gaps) - Math.min(...gaps)).toBeGreaterThan(40);
  });

  it('backs away from a player within 150 px', () => {
    const state = protect(scene());
    const spitter = addEnemy(state, 'spitter', 790);
    play(state, SECOND);
    expect(spitter.x).toBeGreaterThan(845);
  });

  it('never jumps', () => {
    const state = protect(scene({ platforms: [LEDGE] }));
    stand(state, state.player, 1, 720);
    const spitter = addEnemy(state, 'spitter', 720);
    expect(new Set(trace(state, 20 * SECOND, () => feetOf(spitter)))).toEqual(new Set([750]));
  });

  it('keeps its perch', () => {
    const state = protect(scene({ x: 100, platforms: [LEDGE] }));
    const spitter = addEnemy(state, 'spitter', 720, 600);
    play(state, 20 * SECOND);
    expect(feetOf(spitter)).toBe(635);
  });
});
