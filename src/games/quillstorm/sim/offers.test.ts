import { describe, expect, it } from 'vitest';
import type { Offer } from './state.ts';
import { expectOdds } from './testing/odds.ts';
import { addDrop, newRun, protect, range, scene, takeCard, times } from './testing/scene.ts';
import {
  drawOffers,
  FIRE_UP,
  HOLD_JUMP,
  pickAt,
  play,
  playUntil,
  SECOND,
  tick,
} from './testing/script.ts';

const LEGENDARIES = [
  'Quill Storm',
  'Sniper Quills',
  'Pinball Wizard',
  'Quill Infinity',
  'Glass God',
  'Nuclear Quills',
  'Porcupine Army',
  'Vampire Lord',
  'Immortal Fortress',
  'Midas',
];

const STACK_LIMITS: Record<string, number> = {
  'Double Shot': 4,
  'Triple Shot': 2,
  'Shotgun Burst': 2,
  'Piercing Quills': 5,
  'Impaling Quills': 2,
  'Bouncing Quills': 3,
  'Baby Buddy': 4,
  'Porcupine Pack': 2,
  ...Object.fromEntries(LEGENDARIES.map((name) => [name, 1])),
};

const DECK = scene().rules.upgrades.map(({ name }) => name);

/** The cards that a build never sees in many offers, with all rarities made equally likely. */
function neverOffered(upgrades: string[]) {
  const rarityWeights = { common: 1, uncommon: 1, rare: 1, epic: 1, legendary: 1 };
  const offers = drawOffers(scene({ upgrades, rules: { loot: { rarityWeights } } }), 'level', 400);
  const seen = new Set(offers.flatMap(({ cards }) => cards.map(({ name }) => name)));
  return DECK.filter((name) => !seen.has(name)).sort();
}

function expectRarities(offers: Offer[], odds: Record<string, number>) {
  const cards = offers.flatMap((offer) => offer.cards);
  for (const [rarity, chance] of Object.entries(odds)) {
    expectOdds(cards, (card) => card.rarity === rarity, chance);
  }
}

describe('rarity', () => {
  const BASE_ODDS = { common: 0.6, uncommon: 0.25, rare: 0.1, epic: 0.04, legendary: 0.01 };

  it.each(['wave', 'level'] as const)('is weighted 60/25/10/4/1 after a %s', (source) => {
    expectRarities(drawOffers(scene(), source, 1200), BASE_ODDS);
  });

  it('is not shifted by prosperity', () => {
    const state = scene({ upgrades: times(2, 'Golden Touch') });
    expectRarities(drawOffers(state, 'wave', 1200), BASE_ODDS);
  });

  it('is weighted 0/30/40/20/10 in a chest', () => {
    const odds = { common: 0, uncommon: 0.3, rare: 0.4, epic: 0.2, legendary: 0.1 };
    expectRarities(drawOffers(scene(), 'chest', 1200), odds);
  });

  it('is rolled again when it has no cards left', () => {
    const odds = { uncommon: 30 / 90, rare: 40 / 90, epic: 20 / 90, legendary: 0 };
    expectRarities(drawOffers(scene({ upgrades: LEGENDARIES }), 'chest', 1200), odds);
  });

  it('is rare or better for one card in each of the first three chests, and no later one', () => {
    const runs = range(1, 300).map((seed) => drawOffers(scene({ seed }), 'chest', 4));
    const isDull = ({ cards }: Offer) => cards.every(({ rarity }) => rarity === 'uncommon');
    expect(runs.flatMap((chests) => chests.slice(0, 3)).filter(isDull)).toEqual([]);
    expect(runs.some((chests) => isDull(chests[3]))).toBe(true);
  });
});

describe('an offer', () => {
  it.each(['wave', 'chest'] as const)('from a %s is three different cards', (source) => {
    const sizes = drawOffers(scene(), source, 500).map(({ cards }) => new Set(cards).size);
    expect(new Set(sizes)).toEqual(new Set([3]));
  });

  it.each([0, 1, 2])('gives card %i to the button of that place', (index) => {
    const state = scene();
    addDrop(state, 'chest');
    tick(state);
    const wanted = state.offer?.cards[index].id ?? '';
    tick(state, pickAt(index));
    expect(state.build).toEqual({ [wanted]: 1 });
    expect(state.offer).toBeNull();
  });

  it('queues behind others that arrive with it', () => {
    const state = scene();
    addDrop(state, 'chest');
    addDrop(state, 'xp', 100);
    addDrop(state, 'chest');
    tick(state);
    const sources = range(1, 4).map(() => {
      const source = state.offer?.source;
      tick(state, pickAt(0));
      return source;
    });
    expect(sources).toEqual(['chest', 'level', 'chest', undefined]);
  });

  it.each([14, 15, 21])('stops everything in wave %i until a card is picked', (wave) => {
    const state = protect(newRun({ wave, upgrades: ['Baby Buddy'] }));
    play(state, 8 * SECOND, FIRE_UP);
    addDrop(state, 'chest');
    playUntil(state, () => state.offer);
    const frozen = structuredClone({ ...state, events: [] });

    play(state, 10 * SECOND, { ...FIRE_UP, moveX: 1 });
    play(state, 10 * SECOND, HOLD_JUMP);
    expect(state.enemies.length).toBeGreaterThan(0);
    expect(state).toEqual(frozen);
  });
});

describe('stack limits', () => {
  const stacked = (short: number) =>
    Object.entries(STACK_LIMITS).flatMap(([name, limit]) => times(limit - short, name));

  it('leave every card in the deck while one stack is still free', () => {
    expect(neverOffered(stacked(1))).toEqual([]);
  });

  it('take out exactly the cards that have reached theirs', () => {
    expect(neverOffered(stacked(0))).toEqual(Object.keys(STACK_LIMITS).sort());
  });

  it('do not exist for the rest, until crit chance and prosperity are full', () => {
    const rest = DECK.filter((name) => !(name in STACK_LIMITS));
    expect(neverOffered(rest.flatMap((name) => times(12, name)))).toEqual([
      'Fortune Seeker',
      'Lucky Find',
      'Vital Points',
    ]);
  });

  it('hold for an offer that was queued before the limit was reached', () => {
    const state = scene();
    state.queuedOffers.push(...times(300, 'chest').map(() => 'chest' as const));
    for (const name of LEGENDARIES) takeCard(state, name);
    state.offer = null;
    playUntil(state, () => state.tally.picks === 300, pickAt(0));
    const stacks = state.rules.upgrades.map(({ id, name }) => [name, state.build[id]]);
    expect(Object.fromEntries(stacks)).toMatchObject(STACK_LIMITS);
  });
});

describe('a card that would do nothing is not offered:', () => {
  it('health that stacked penalties would swallow', () => {
    expect(neverOffered(times(4, 'Glass Cannon'))).toEqual(['Thick Hide']);
  });

  it('damage that stacked penalties would swallow', () => {
    expect(neverOffered(times(5, 'Berserker'))).toEqual(['Sharp Quills']);
  });
});
