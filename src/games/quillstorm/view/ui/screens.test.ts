import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../../../engine/input.ts';
import { ASCENT_RULES } from '../../rules/v2/ascent/index.ts';
import { FIRE } from '../../sim/buttons.ts';
import { step } from '../../sim/step.ts';
import { addDummy, newRun, scene, times } from '../../sim/testing/scene.ts';
import { view } from '../index.ts';
import { pagesFor } from './ascent/guide.tsx';
import { noteNews } from './news.tsx';

await view.prepare(ASCENT_RULES);

const textOf = (Screen, props) =>
  renderToString(h(Screen, props))
    .replace(/<[^>]+>/g, ' ')
    .replace(/ +/g, ' ');

function offerOf(state, ...names) {
  const cards = names.map((wanted) => state.rules.upgrades.find(({ name }) => name === wanted));
  state.offer = { source: 'level', cards };
  return textOf(view.Choice, { state });
}

describe('when the deck runs short', () => {
  test('an offer says so', () => {
    const state = newRun({ mode: 'standard-2' });
    expect(offerOf(state, 'Midas')).toContain('Only this card is left');
    expect(offerOf(state, 'Midas', 'Fortress')).toContain('Only these 2 cards are left');
  });

  test('the HUD adds up what empty offers paid, for a while', () => {
    const state = scene({
      mode: 'standard-2',
      rules: { upgrades: [], loot: { emptyOfferPoints: 70 } },
    });
    for (const source of ['level', 'chest']) {
      state.queuedOffers.push(source);
      step(state, NO_INPUT);
      noteNews(state);
    }
    expect(textOf(view.Hud, { state })).toContain('No card left to offer +140');
    state.clock += 600;
    expect(textOf(view.Hud, { state })).not.toContain('No card left');
  });
});

test('a build shows each card’s stacks and its part of the damage', () => {
  const state = scene({ x: 700, upgrades: [...times(2, 'Sharp Quills'), 'Thick Hide'] });
  addDummy(state, 800);
  step(state, { ...NO_INPUT, buttons: FIRE });
  for (let tick = 0; tick < 30; tick++) step(state, NO_INPUT);
  expect(
    view.describeBuild(state).map(({ name, level, dealt }) => [name, level, Math.round(dealt)]),
  ).toEqual([
    ['Your own quills', '', 10],
    ['Sharp Quills', '×2', 2],
    ['Thick Hide', '', 0],
  ]);
});

describe('under changed rules of Ascent', () => {
  const row = { rarity: 'rare', maxStacks: 3, effects: {} };
  const upgrades = [
    {
      ...row,
      id: 'pin',
      name: 'Pin',
      family: 'recall',
      powers: { barbs: 7 },
      once: { effects: {}, powers: { recall: 11 } },
    },
    { ...row, id: 'fan', name: 'Fan', effects: { projectiles: 2 } },
    {
      ...row,
      id: 'rod',
      name: 'Rod',
      maxStacks: 1,
      powers: { thunderRod: 90 },
      evolvesFrom: ['pin', 'fan'],
    },
  ];
  const rules = {
    upgrades,
    quills: { volleyCost: 1, extraQuillCost: 0.25 },
    ascent: {
      draft: { slots: 5, skipHeal: 9 },
      score: { factorPerDanger: 0.5, summit: 1234 },
      dangers: [{ id: 'fog', name: 'Fog', perils: { enemyHealth: 33 } }],
    },
  };

  test('a first card tells what its family rests on, and what it evolves with', () => {
    const text = offerOf(newRun({ mode: 'ascent', rules, upgrades: ['Fan'] }), 'Pin', 'Fan');
    expect(text).toMatch(
      /Recall New .*Quills stick.*0% → 7%.*0% → 11%.*Evolves with Fan \(1\/3\) into Rod/,
    );
    expect(text).toMatch(/Level 2 .*Quills a shot 3 → 5 .*Volley cost 1\.5 → 2 /);
  });

  test('a card does not promise more of a stat that is at its cap', () => {
    const clover = { ...row, id: 'clover', name: 'Clover', effects: { prosperity: 10, damage: 5 } };
    const capped = { upgrades: [clover], loot: { maxProsperity: 10 } };
    expect(offerOf(newRun({ mode: 'ascent', rules: capped }), 'Clover')).toContain('Rarer cards');
    const text = offerOf(newRun({ mode: 'ascent', rules: capped, upgrades: ['Clover'] }), 'Clover');
    expect(text).toContain('Every quill hits harder');
    expect(text).not.toMatch(/Rarer|Prosperity/);
  });

  test('a card does not promise more chill than a foe can take', () => {
    const upgrades = [{ ...row, id: 'rime', name: 'Rime', powers: { chill: 20 } }];
    const capped = { upgrades, ascent: { powers: { frost: { deepestChill: 30 } } } };
    const state = newRun({ mode: 'ascent', rules: capped, upgrades: ['Rime'] });
    expect(offerOf(state, 'Rime')).toMatch(/30% at most.*20% → 30%/);
  });

  test('a card says when no boss’s chest is left to evolve it in time', () => {
    const pinAt = (wave, forkedAfter = 0) => {
      const state = newRun({ mode: 'ascent', rules, wave });
      state.ascent.forkedAfter = forkedAfter;
      return offerOf(state, 'Pin');
    };
    expect(pinAt(15)).toContain('into Rod');
    expect(pinAt(15)).not.toContain('summit');
    for (const text of [pinAt(15, 15), pinAt(16)]) expect(text).toContain('only after the summit');
    expect(pinAt(21)).not.toContain('Evolves');
  });

  test('a card promises no evolution whose other half is banished, or has no slot', () => {
    const banished = newRun({ mode: 'ascent', rules });
    banished.ascent.banishedIds.push(
      ...banished.rules.upgrades.filter(({ name }) => name !== 'Pin').map(({ id }) => id),
    );
    const cramped = newRun({
      mode: 'ascent',
      rules: { ...rules, ascent: { draft: { slots: 1 } } },
    });
    for (const state of [banished, cramped]) expect(offerOf(state, 'Pin')).not.toContain('Evolves');
  });

  test('a later level shows only what it adds', () => {
    const state = newRun({ mode: 'ascent', rules, upgrades: ['Pin'] });
    state.player.health = 40;
    const text = offerOf(state, 'Pin');
    expect(text).toMatch(/7% → 14%.*health 40 → 49/);
    expect(text).not.toMatch(/Quills stick|11%/);
  });

  test('the guide shows their numbers', () => {
    const { Basics, Cards, Evolutions, Dangers, Score } = pagesFor(
      newRun({ mode: 'ascent', rules }).rules,
    );
    expect(textOf(Basics)).toMatch(/0\.25 more.*5 slots.*heals 9/);
    expect(textOf(Cards)).toMatch(/Pin .*7% \/ 14% \/ 21%/);
    expect(textOf(Evolutions)).toMatch(/Rod .*90%.*Pin \+ Fan/);
    expect(textOf(Dangers)).toMatch(/Fog score ×1\.5 .*33% more health/);
    expect(textOf(Score)).toContain('1,234');
  });
});

test.each(ASCENT_RULES.ascent.heroes)('every card and page reads whole for $name', ({ id }) => {
  const state = newRun({ mode: 'ascent', hero: id });
  const offers = state.rules.upgrades.map(({ name }) => offerOf(state, name));
  const pages = Object.values(pagesFor(state.rules)).map((Page) => textOf(Page));
  expect([...offers, ...pages].filter((text) => /undefined|NaN/.test(text))).toEqual([]);
});

test.each([
  [1, 300, 'let go when it is full'],
  [2, 0, 'Icicles: stand in a gap'],
  [2, 400, 'Wind: lean into it'],
  [6, 0, 'Icicles: stand in a gap'],
])('in wave %i, %i ticks in, the sniper is told “%s”', (wave, ticks, lesson) => {
  const rules = { ascent: { threats: { firstHazardWave: 2 } } };
  const state = newRun({ mode: 'ascent', hero: 'sniper', wave, rules });
  state.ascent.hazards = ['icicles', 'wind'];
  state.wave.ticks = ticks;
  state.tally.volleys = 3;
  expect(textOf(view.Hud, { state })).toContain(lesson);
});

test('a run that falls in the swarm is still told as won', () => {
  const state = newRun({ mode: 'ascent', wave: 21, danger: 2 });
  state.death = { by: 'spitter', attack: 'shot' };
  state.ascent.isWon = true;
  expect(view.describeEnding(state)).toMatchObject({
    headline: 'You won!',
    cause: expect.stringMatching(/Shot by a Spitter\.$/),
    opened: expect.stringMatching(/^Danger 3, .* is open/),
  });
});
