import { describe, expect, it } from 'vitest';
import { dealtByCard } from './ledger.ts';
import { addPost, ascentScene, give } from './testing/ascent.ts';
import { addDummy, scene, takeCard } from './testing/scene.ts';
import { FIRE_RIGHT, play, SECOND, shootOnce } from './testing/script.ts';

const rounded = (state) =>
  Object.fromEntries(
    Object.entries(dealtByCard(state)).map(([id, dealt]) => [id, Number(dealt.toFixed(6))]),
  );

describe('what each card dealt', () => {
  it('counts only from when it was taken, and shares a stat by what each gives', () => {
    const state = scene();
    addDummy(state, 900);
    shootOnce(state);
    takeCard(state, 'Sharp Quills');
    shootOnce(state);
    takeCard(state, 'Razor Quills');
    shootOnce(state);
    expect(rounded(state)).toEqual({ innate: 30, sharpQuills: 2, razorQuills: 2 });
  });

  it('gives a pierced foe, a blast and a companion’s hit to the cards that made them', () => {
    const state = scene({ upgrades: ['Piercing Quills', 'Explosive Tips'] });
    addDummy(state, 900);
    addDummy(state, 1200);
    addDummy(state, 880, 690);
    shootOnce(state);
    expect(rounded(state)).toEqual({ innate: 10, piercingQuills: 10, explosiveTips: 5 });
    takeCard(state, 'Baby Buddy');
    play(state, SECOND);
    expect(rounded(state).babyBuddy).toBe(10);
  });

  it('adds up to all the damage, in a build of many parts', () => {
    const cards = {
      fester: 2,
      brittle: 1,
      vitalPoints: 3,
      lastQuills: 2,
      copycat: 1,
      doubleShot: 1,
      barbs: 1,
    };
    const state = ascentScene({ cards });
    addPost(state, 780);
    play(state, 10 * SECOND, FIRE_RIGHT);
    give(state, 'rapidFire');
    play(state, 10 * SECOND, FIRE_RIGHT);
    const dealt = dealtByCard(state);
    expect(Object.values(dealt).reduce((sum, each) => sum + each)).toBeCloseTo(
      state.tally.damageDealt,
    );
    const dealers = Object.keys(dealt).filter((id) => dealt[id] > 0);
    expect(dealers.sort()).toEqual([...Object.keys(cards), 'rapidFire', 'innate'].sort());
  });
});
