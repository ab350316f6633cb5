import { describe, expect, it } from 'vitest';
import { BANISH, PICK, REROLL, SKIP } from '../buttons.ts';
import { ascentScene, give } from '../testing/ascent.ts';
import { drawOffers, eventsOf, pickAt, play, tick, WAIT } from '../testing/script.ts';
import { slottedCards } from './slots.ts';

const press = (state, buttons) => play(state, 1, { ...WAIT, buttons });
const idsOf = ({ cards }) => cards.map(({ id }) => id);
const idsOffered = (state, source, count) => drawOffers(state, source, count).flatMap(idsOf);
const shareOf = (ids, id) => ids.filter((each) => each === id).length / ids.length;

const EIGHT = [
  'sharpQuills',
  'quickDraw',
  'stomp',
  'barbs',
  'hackles',
  'rally',
  'fester',
  'thickHide',
];

function open(state, source = 'level') {
  state.queuedOffers.push(source);
  tick(state);
  return state;
}

function giveFull(state, ...ids) {
  for (const id of ids)
    give(state, id, state.rules.upgrades.find((card) => card.id === id).maxStacks);
}

describe('the deck', () => {
  const { upgrades } = ascentScene().rules;

  it('has the design’s 53 cards, 24 or more that act in five or more families, and 10 or more evolutions', () => {
    const acting = upgrades.filter(({ family, evolvesFrom }) => family && !evolvesFrom);
    expect(upgrades.filter(({ family }) => !family)).toHaveLength(53);
    expect(acting.length).toBeGreaterThanOrEqual(24);
    expect(new Set(acting.map(({ family }) => family)).size).toBeGreaterThanOrEqual(5);
    expect(upgrades.filter(({ evolvesFrom }) => evolvesFrom).length).toBeGreaterThanOrEqual(10);
    for (const { maxStacks } of upgrades) expect([1, 2, 3, 4, 5]).toContain(maxStacks);
  });

  it('gives no card two evolutions', () => {
    const halves = upgrades.flatMap(({ evolvesFrom }) => evolvesFrom ?? []);
    expect(new Set(halves).size).toBe(halves.length);
  });

  it('makes extra quills cost ammo', () => {
    const state = ascentScene({ cards: { doubleShot: 2 } });
    play(state, 1, { ...WAIT, buttons: 2 });
    expect(state.stats.maxQuills - state.player.quills).toBeGreaterThan(1.5);
  });
});

describe('an offer', () => {
  it('leans toward an owned card, and toward its other half', () => {
    const plain = idsOffered(ascentScene(), 'level', 200);
    const leaning = idsOffered(ascentScene({ cards: { barbs: 1 } }), 'level', 200);
    expect(shareOf(leaning, 'barbs')).toBeGreaterThan(4 * shareOf(plain, 'barbs'));
    expect(shareOf(leaning, 'quickDraw')).toBeGreaterThan(2 * shareOf(plain, 'quickDraw'));
  });

  it.each([
    [0, 8],
    [10, 7],
  ])('at danger %s shows only owned cards once %s slots are full', (danger, slots) => {
    const state = ascentScene({ danger });
    const owned = EIGHT.slice(0, slots);
    for (const id of owned.slice(1)) give(state, id);
    expect(idsOffered(state, 'level', 20).some((id) => !owned.includes(id))).toBe(true);
    give(state, owned[0]);
    expect(owned).toEqual(expect.arrayContaining(idsOffered(state, 'level', 30)));
  });

  it('pays points when every slot is at its full level', () => {
    const state = ascentScene();
    giveFull(state, ...EIGHT);
    state.queuedOffers.push('level', 'chest');
    const paid = eventsOf(play(state, 1), 'offerPaid');
    expect([paid.length, state.offer]).toEqual([2, null]);
    expect(state.score).toBe(2 * state.rules.loot.emptyOfferPoints);
  });

  it('has rarer cards with prosperity, which brings no more chests', () => {
    const rareShare = (state) => {
      const cards = drawOffers(state, 'level', 300).flatMap((offer) => offer.cards);
      return (
        cards.filter(({ rarity }) => ['epic', 'legendary'].includes(rarity)).length / cards.length
      );
    };
    expect(rareShare(ascentScene({ cards: { midas: 1 } }))).toBeGreaterThan(
      2 * rareShare(ascentScene()),
    );
    expect(ascentScene().rules.loot).toMatchObject({ chestChance: 0, chestChancePerProsperity: 0 });
  });

  it('is the same for two players of one deal and build, rerolled or not', () => {
    const [one, other] = [1, 2].map((seed) => open(ascentScene({ seed, deal: 'shared' })));
    expect(idsOf(one.offer)).toEqual(idsOf(other.offer));
    for (const state of [one, other]) press(state, REROLL);
    expect(idsOf(one.offer)).toEqual(idsOf(other.offer));
  });
});

describe('turning an offer down', () => {
  it('a reroll shows three other cards, until the rerolls are spent', () => {
    const state = open(ascentScene());
    for (let left = state.ascent.rerolls; left > 0; left--) {
      const before = idsOf(state.offer);
      press(state, REROLL);
      expect(idsOf(state.offer).filter((id) => !before.includes(id))).toHaveLength(3);
    }
    const last = state.offer;
    press(state, REROLL | PICK[0]);
    expect([state.offer, state.tally.picks]).toEqual([last, 0]);
  });

  it('no reroll is spent when there is nothing else to show', () => {
    const state = ascentScene();
    giveFull(state, ...EIGHT.slice(2));
    for (const id of EIGHT.slice(0, 2)) give(state, id);
    const { rerolls } = open(state).ascent;
    press(state, REROLL);
    expect([state.offer.cards.length, state.ascent.rerolls]).toEqual([2, rerolls]);
  });

  it('a banish replaces one card, which never comes again', () => {
    const state = open(ascentScene());
    const [left, banished, right] = idsOf(state.offer);
    give(state, banished);
    press(state, BANISH | PICK[1]);
    expect(idsOf(state.offer)).toEqual([left, expect.not.stringMatching(`^${banished}$`), right]);
    state.offer = null;
    expect(idsOffered(state, 'level', 60)).not.toContain(banished);
  });

  it('a skip heals, and takes no card', () => {
    const state = open(ascentScene());
    state.player.health = 10;
    press(state, SKIP);
    expect([state.offer, state.build]).toEqual([null, {}]);
    expect(state.player.health).toBe(10 + state.ascent.rules.draft.skipHeal);
  });
});

describe.each(ascentScene().rules.upgrades.filter((card) => card.evolvesFrom))('$name', (card) => {
  it('comes from a boss’s chest once both halves are full, and frees a slot', () => {
    const state = ascentScene();
    const [one, other] = card.evolvesFrom;
    giveFull(state, one);
    give(state, other, state.rules.upgrades.find(({ id }) => id === other).maxStacks - 1);
    expect(idsOffered(state, 'boss', 3)).not.toContain(card.id);

    give(state, other);
    expect([...idsOffered(state, 'chest', 5), ...idsOffered(state, 'level', 5)]).not.toContain(
      card.id,
    );
    press(open(state, 'boss'), REROLL);
    expect(eventsOf(play(state, 1, pickAt(0)), 'evolved')).toMatchObject([{ id: card.id }]);
    expect(slottedCards(state.rules, state.build)).toEqual([card]);
    expect(idsOffered(state, 'boss', 3)).not.toContain(card.id);
  });
});
