import { describe, expect, it } from 'vitest';
import { addDummy, damageTo, scene, takeCard, times } from './testing/scene.ts';
import { eventsOf, gapsBetween, nextEvent, play, RIGHT, SECOND } from './testing/script.ts';

describe('a companion', () => {
  it('joins the fight the moment that its card is picked', () => {
    const state = scene();
    addDummy(state, 900);
    takeCard(state, 'Baby Buddy');
    expect(state.companions).toHaveLength(1);
    expect(eventsOf(play(state, 1), 'companionFired')).toHaveLength(1);
  });

  it("fires at the nearest enemy every two seconds, and spends none of the player's quills", () => {
    const state = scene({ upgrades: ['Baby Buddy'] });
    const dummies = [addDummy(state, 1200), addDummy(state, 500, 500)];
    const log = play(state, 5 * SECOND);
    expect(gapsBetween(eventsOf(log, 'companionFired'))).toEqual([120, 120]);
    expect(dummies.map(damageTo)).toEqual([0, 30]);
    expect(state.player.quills).toBe(30);
  });

  it.each([
    [795, 10],
    [805, 0],
  ])('deals an enemy %i px away %i damage', (away, damage) => {
    const state = scene({ x: 200, upgrades: ['Baby Buddy'] });
    play(state, 2 * SECOND);
    const dummy = addDummy(state, state.companions[0].x + away);
    play(state, 1.5 * SECOND);
    expect(damageTo(dummy)).toBe(damage);
  });

  it('gets half of the damage bonus', () => {
    const state = scene({ upgrades: ['Baby Buddy', ...times(3, 'Razor Quills')] });
    const dummy = addDummy(state, 900);
    nextEvent(state, 'hit');
    expect(damageTo(dummy)).toBeCloseTo(13);
  });

  it('follows the player in a formation where each has its own place', () => {
    const state = scene({ x: 200, upgrades: ['Porcupine Army'] });
    play(state, 2 * SECOND, RIGHT);
    play(state, SECOND);
    const offsets = state.companions.map(({ x }) => Math.round(x - 800));
    expect(new Set(offsets).size).toBe(4);
    expect(Math.max(...offsets.map(Math.abs))).toBeLessThan(120);
  });
});
