import { describe, expect, it } from 'vitest';
import { launchQuill } from '../../sim/quill-launch.ts';
import { addIdle, range, scene } from '../../sim/testing/scene.ts';
import { Crowding } from './crowding.ts';
import { Totals } from './totals.ts';

const PLAIN = { colour: 1, scale: 1 };

/** The numbers that stand after each of these ticks has brought its hits. */
function numbersAfter(ticks) {
  const totals = new Totals(0);
  const shown = new Map();
  ticks.forEach((hits, clock) => {
    for (const { style = PLAIN, ...hit } of hits) totals.add({ y: 0, ...hit }, style, clock);
    totals.show({ show: (text, _place, _style, owner) => shown.set(owner, text) }, clock);
  });
  return [...shown.values()];
}

describe('damage numbers', () => {
  it('add up for one enemy, wherever it goes', () => {
    const hits = [100, 400, 900].map((x) => [{ x, amount: 10.2, enemyId: 1 }]);
    expect(numbersAfter(hits)).toEqual(['31']);
  });

  it('add up for neighbours, and not for foes that are far apart', () => {
    const hits = [100, 120, 900].map((x, enemyId) => ({ x, amount: 5, enemyId }));
    expect(numbersAfter([hits])).toEqual(['10', '5']);
  });

  it('begin again after a lull, and show a critical hit among the rest', () => {
    const hit = { x: 0, amount: 7, enemyId: 1 };
    const crit = { ...hit, style: { colour: 2, scale: 2, suffix: '!' } };
    expect(numbersAfter([[hit, crit, hit], ...Array(60).fill([]), [hit]])).toEqual(['21!', '7']);
  });

  it('stay few when a hundred foes are hit at once', () => {
    const hits = range(0, 99).map((enemyId) => ({ x: enemyId * 14, amount: 1, enemyId }));
    expect(numbersAfter([hits]).length).toBeLessThan(10);
  });
});

function crowdingOf(quills, enemies) {
  const state = scene();
  for (let quill = 0; quill < quills; quill++) launchQuill(state, 'player', state.player, 0, 1);
  for (let enemy = 0; enemy < enemies; enemy++) addIdle(state, 'scurrier', 100);
  const crowding = new Crowding();
  crowding.advance(state, 0);
  return crowding;
}

it('a quiet fight is at full strength, and a storm of quills dims but never vanishes', () => {
  expect(crowdingOf(0, 0)).toMatchObject({ ownAlpha: 1, throng: 0 });
  expect(crowdingOf(5, 5)).toMatchObject({ ownAlpha: 1, throng: 0 });
  expect(crowdingOf(100, 0).ownAlpha).toBeLessThan(0.5);
  expect(crowdingOf(3000, 0).ownAlpha).toBeGreaterThan(0.2);
  expect(crowdingOf(0, 80).throng).toBe(1);
});
