import { describe, expect, it } from 'vitest';
import { expectOdds } from './testing/odds.ts';
import { addDummy, addIdle, damageTo, range, scene, times } from './testing/scene.ts';
import { eventsOf, FIRE_RIGHT, nextEvent, play, playUntil, shootOnce } from './testing/script.ts';

const ALWAYS_CRIT = times(10, 'Vital Points');

describe('a crit', () => {
  it('doubles the damage of a quill that does not pierce', () => {
    const state = scene({ upgrades: ALWAYS_CRIT });
    const dummy = addDummy(state, 900);
    expect(eventsOf(shootOnce(state), 'hit')).toMatchObject([{ crit: true, amount: 20 }]);
    expect(damageTo(dummy)).toBe(20);
  });

  it('is rolled anew for each enemy that a quill pierces', () => {
    const state = scene({ upgrades: [...times(5, 'Vital Points'), 'Piercing Quills'] });
    addDummy(state, 780);
    addDummy(state, 840);
    const pairs = range(1, 500).map(() => {
      state.player.quills = 30;
      return eventsOf(shootOnce(state), 'hit');
    });
    expectOdds(pairs, ([first, second]) => first.crit !== second.crit, 0.5);
  });
});

describe('a blast', () => {
  it('deals half the direct damage to all around, and spares the one that was hit', () => {
    const state = scene({ upgrades: ['Devastation'] });
    const dummies = [addDummy(state, 900), addDummy(state, 960), addDummy(state, 880, 660)];
    expect(eventsOf(shootOnce(state), 'blast')).toMatchObject([{ radius: 100 }]);
    expect(dummies.map(damageTo)).toEqual([14, 7, 7]);
  });

  it('takes its half of a crit', () => {
    const state = scene({ upgrades: ['Devastation', ...ALWAYS_CRIT] });
    const dummies = [addDummy(state, 900), addDummy(state, 960)];
    shootOnce(state);
    expect(dummies.map(damageTo)).toEqual([28, 14]);
  });

  it('ignores a shell that faces it', () => {
    const state = scene({ upgrades: ['Devastation'] });
    addDummy(state, 900);
    const shellback = addIdle(state, 'shellback', 960);
    shootOnce(state);
    expect(damageTo(shellback)).toBe(7);
  });

  it.each([
    ['shellback', 'roll'],
    ['burrower', 'burrowed'],
  ] as const)('spares a %s that is in its %s state', (kind, action) => {
    const state = scene({ upgrades: ['Devastation'] });
    addDummy(state, 900);
    const enemy = Object.assign(addIdle(state, kind, 960), { action });
    shootOnce(state);
    expect(damageTo(enemy)).toBe(0);
  });
});

describe('lifesteal', () => {
  function wounded(upgrades: string[]) {
    const state = scene({ upgrades: [...times(2, 'Life Leech'), ...upgrades] });
    state.player.health = 50;
    return state;
  }

  it('counts blasts', () => {
    const state = wounded(['Devastation']);
    addDummy(state, 900);
    addDummy(state, 960);
    shootOnce(state);
    expect(state.player.health).toBeCloseTo(50 + 1.4 + 0.7);
  });

  it("counts a companion's hits", () => {
    const state = wounded(['Baby Buddy']);
    addDummy(state, 900);
    nextEvent(state, 'hit');
    expect(state.player.health).toBeCloseTo(51);
  });

  it('counts neither overkill nor a blocked quill', () => {
    const state = wounded([]);
    addIdle(state, 'scurrier', 900).health = 2;
    addIdle(state, 'shellback', 1000);
    shootOnce(state);
    shootOnce(state);
    expect(state.player.health).toBeCloseTo(50.2);
  });

  it('stops at full health', () => {
    const state = scene({ upgrades: ['Vampire Lord'] });
    addDummy(state, 900);
    shootOnce(state);
    expect(state.player.health).toBe(100);
  });
});

describe.each(['quill', 'blast', 'companion'])('a kill by %s', (killer) => {
  it('pays score, XP, drops and splitlings, once', () => {
    const state = scene({
      upgrades: { quill: ['Shotgun Burst'], blast: ['Devastation'], companion: ['Baby Buddy'] }[
        killer
      ],
      rules: { loot: { quillChance: 1, chestChance: 1 }, enemies: { splitling: { health: 1000 } } },
    });
    if (killer === 'blast') addDummy(state, 800);
    addIdle(state, 'splitter', killer === 'blast' ? 880 : 820).health = 1;

    if (killer !== 'companion') play(state, 1, FIRE_RIGHT);
    playUntil(state, () => state.score > 0);

    expect(state.score).toBe(30);
    expect(state.drops.map(({ kind }) => kind).sort()).toEqual(['chest', 'quills', 'xp']);
    expect(state.enemies.filter(({ kind }) => kind === 'splitling')).toHaveLength(2);
  });
});
