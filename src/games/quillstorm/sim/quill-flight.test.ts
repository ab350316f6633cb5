import { describe, expect, it } from 'vitest';
import { addDummy, damageTo, EYE_Y, scene, times } from './testing/scene.ts';
import {
  eventsOf,
  FIRE_RIGHT,
  FIRE_UP,
  fire,
  nextEvent,
  play,
  SECOND,
  shootOnce,
  tick,
  ticksUntil,
} from './testing/script.ts';

describe('a quill', () => {
  it('flies straight at 800 px/s', () => {
    const state = scene({ x: 100 });
    play(state, SECOND, FIRE_RIGHT);
    expect(state.quills[0]).toMatchObject({ x: expect.closeTo(900), y: expect.closeTo(EYE_Y) });
  });

  it('passes through platforms', () => {
    const state = scene({ platforms: [{ left: 600, right: 840, y: 635 }] });
    const dummy = addDummy(state, 720, 400);
    shootOnce(state, FIRE_UP);
    expect(damageTo(dummy)).toBe(10);
  });

  it('ends at the first enemy, however fast it is', () => {
    const state = scene({ x: 100, upgrades: times(100, 'Aerodynamic Quills') });
    const dummies = [addDummy(state, 560), addDummy(state, 500)];
    shootOnce(state);
    expect(dummies.map(damageTo)).toEqual([0, 10]);
  });

  it('ends at a wall', () => {
    expect(eventsOf(shootOnce(scene()), 'missed')).toMatchObject([{ x: 1440 }]);
  });

  it('lasts three seconds', () => {
    const state = scene({ upgrades: times(3, 'Bouncing Quills') });
    tick(state, FIRE_RIGHT);
    expect(1 + ticksUntil(state, () => state.quills.length === 0)).toBe(3 * SECOND);
  });
});

describe('a piercing quill', () => {
  it('hits each enemy once, though it spends ticks inside it', () => {
    const state = scene({ upgrades: ['Impaling Quills'] });
    const dummies = [addDummy(state, 800), addDummy(state, 900)];
    shootOnce(state);
    expect(dummies.map(damageTo)).toEqual([10, 10]);
  });

  it('does not home back on an enemy that it has gone through', () => {
    const state = scene({ upgrades: times(5, 'Smart Missiles') });
    const dummy = addDummy(state, 720, 400);
    shootOnce(state, FIRE_UP);
    expect(damageTo(dummy)).toBe(10);
  });
});

describe('a bouncing quill', () => {
  it.each([
    ['the right wall', 1300, -0.6, -1, 1],
    ['the left wall', 100, Math.PI + 0.6, -1, 1],
    ['the top', 720, -1.4, 1, -1],
    ['the floor', 720, 0.6, 1, -1],
  ])('is mirrored by %s', (_, x, aim, turnX, turnY) => {
    const state = scene({ x, upgrades: ['Bouncing Quills'] });
    tick(state, fire(aim));
    nextEvent(state, 'bounced');
    tick(state);
    const [quill] = state.quills;
    expect((quill.x - quill.previousX) * SECOND).toBeCloseTo(turnX * 800 * Math.cos(aim));
    expect((quill.y - quill.previousY) * SECOND).toBeCloseTo(turnY * 800 * Math.sin(aim));
  });

  it('hits on the way back', () => {
    const state = scene({ x: 1300, upgrades: ['Bouncing Quills'] });
    const dummy = addDummy(state, 1000);
    shootOnce(state);
    expect(damageTo(dummy)).toBe(10);
  });
});

describe('a homing quill', () => {
  it.each([
    [295, true],
    [305, false],
  ])('passing %i px from an enemy turns: %s', (gap, turns) => {
    const state = scene({ upgrades: ['Seeker Quills'] });
    addDummy(state, 720 + gap, 400);
    tick(state, FIRE_UP);
    play(state, 40);
    expect(state.quills[0].x > 720.01).toBe(turns);
  });

  it('turns toward the nearest enemy', () => {
    const state = scene({ upgrades: ['Seeker Quills'] });
    addDummy(state, 900, 600);
    addDummy(state, 600, 600);
    play(state, 5, FIRE_UP);
    expect(state.quills[0].x).toBeLessThan(720);
  });

  it.each([
    [[], 60, 0],
    [['Seeker Quills'], 60, 10],
    [['Seeker Quills'], 190, 0],
    [['Smart Missiles'], 150, 10],
  ])('with %j, aimed %i px wide, deals %i', (upgrades, wide, damage) => {
    const state = scene({ upgrades });
    const dummy = addDummy(state, 720 + wide, 520);
    shootOnce(state, FIRE_UP);
    expect(damageTo(dummy)).toBe(damage);
  });
});
