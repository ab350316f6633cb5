/** Where `standard-2` and `endless-2` differ from the first sets, and that they differ nowhere else. */
import { describe, expect, it } from 'vitest';
import { addBoss } from './testing/bosses.ts';
import {
  addDummy,
  addEnemy,
  addIdle,
  damageTo,
  newRun,
  protect,
  range,
  scene,
  takeCard,
  times,
  toughen,
} from './testing/scene.ts';
import { drawOffers, eventsOf, gapsBetween, play, SECOND, shootOnce } from './testing/script.ts';

const mode = 'standard-2';

function takeAllBut(state, ...spared) {
  for (const { name, maxStacks } of state.rules.upgrades) {
    if (!spared.includes(name)) for (const each of times(maxStacks, name)) takeCard(state, each);
  }
}

it.each(['standard', 'endless'])('%s-2 keeps every printed number', (first) => {
  const printed = ({ rules }) => ({
    ...rules,
    compat: null,
    upgrades: rules.upgrades.map((card) => ({ ...card, maxStacks: null })),
    swarm: { ...rules.swarm, wardTicksPerTier: null, offerRestTicks: null },
    loot: { ...rules.loot, emptyOfferPoints: null },
    enemies: {
      ...rules.enemies,
      burrower: { ...rules.enemies.burrower, arrivesBurrowedChance: null },
    },
  });
  expect(printed(newRun({ mode: `${first}-2` }))).toEqual(printed(newRun({ mode: first })));
});

describe('the swarm', () => {
  it('sends nobody invulnerable and never pauses, however late and full', () => {
    const state = protect(newRun({ mode, wave: 21 }));
    state.wave.ticks = 200 * SECOND;
    play(state, 12 * SECOND);
    expect(state.enemies.length).toBeGreaterThan(90);
    expect(state.enemies.filter((enemy) => enemy.invulnerableTicks > 0)).toEqual([]);
  });

  it('makes no offer wait', () => {
    const state = newRun({ mode, wave: 21 });
    expect(drawOffers(state, 'level', 3)).toHaveLength(3);
  });
});

describe('the deck', () => {
  it('limits every card', () => {
    const limits = { common: 3, uncommon: 2, rare: 1, epic: 1, legendary: 1 };
    for (const card of scene({ mode }).rules.upgrades)
      expect(card.maxStacks).toBeLessThanOrEqual(limits[card.rarity]);
  });

  it('shows what a source has left, and pays when that is nothing', () => {
    const state = scene({ mode });
    takeAllBut(state, 'Sharp Quills', 'Razor Quills');
    const namesIn = (source) =>
      drawOffers(state, source, 1)[0]
        .cards.map(({ name }) => name)
        .sort();
    expect(namesIn('level')).toEqual(['Razor Quills', 'Sharp Quills']);
    expect(namesIn('chest')).toEqual(['Razor Quills']);

    for (const name of times(2, 'Razor Quills')) takeCard(state, name);
    state.queuedOffers.push('chest', 'level');
    expect(eventsOf(play(state, 1), 'offerPaid')).toMatchObject([{ points: state.score }]);
    expect([state.score > 0, state.offer.source]).toEqual([true, 'level']);
  });
});

describe('quills', () => {
  it('blast the enemy that they strike, unless its shell stopped them', () => {
    const state = scene({ mode, upgrades: ['Explosive Tips'] });
    const dummy = addDummy(state, 900);
    shootOnce(state);
    expect(damageTo(dummy)).toBe(15);

    state.enemies.length = 0;
    const shell = addIdle(state, 'shellback', 900);
    shootOnce(state);
    expect(damageTo(shell)).toBe(0);
  });

  it.each([
    ['standard', 10],
    [mode, 20],
  ])('in %s, pierce and bounce for %s on one enemy', (each, dealt) => {
    const state = scene({ mode: each, upgrades: ['Piercing Quills', 'Bouncing Quills'] });
    const dummy = addDummy(state, 1200);
    shootOnce(state);
    expect(damageTo(dummy)).toBe(dealt);
  });
});

describe('enemies', () => {
  it.each([
    ['groundBoss', 1, 1.8],
    ['groundBoss', 2, 1.2],
    ['groundBoss', 3, 0.6],
    ['flyingBoss', 1, 2],
    ['flyingBoss', 2, 1.4],
    ['flyingBoss', 3, 0.7],
  ])('the %s in phase %s fires every %s s, through its attacks', (kind, phase, gap) => {
    const state = protect(scene({ mode }));
    addBoss(state, kind, phase, 1100);
    const log = play(state, 60 * SECOND);
    expect(
      eventsOf(log, 'enemyActed').filter(({ action }) => action === 'windUp').length,
    ).toBeGreaterThan(2);
    expect(new Set(gapsBetween(eventsOf(log, 'enemyFired')))).toEqual(
      new Set([Math.round(gap * SECOND)]),
    );
  });

  it('a healer heals as it arrives', () => {
    const state = scene({ mode });
    toughen(addIdle(state, 'scurrier', 1200), 100).health = 50;
    addEnemy(state, 'healer', 1200, 600);
    expect(eventsOf(play(state, 1), 'enemyHealed')).toMatchObject([{ amount: 12 }]);
  });

  it('some burrowers arrive underground, and surface by the player', () => {
    const state = protect(scene({ mode }));
    const hidden = range(1, 30)
      .map(() => addEnemy(state, 'burrower', 100))
      .filter(({ action }) => action === 'burrowed');
    expect(hidden.length).toBeGreaterThan(5);
    expect(hidden.length).toBeLessThan(30);
    expect(eventsOf(play(state, 3.1 * SECOND), 'surfaced')).toHaveLength(hidden.length);
  });
});
