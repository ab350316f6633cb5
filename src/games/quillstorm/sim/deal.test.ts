import { describe, expect, it } from 'vitest';
import { advanceBotRun, startBotRun } from '../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { INPUT_BYTES, readInput } from '../../../engine/input.ts';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { advanceRun, phaseOf, startRun } from '../../../engine/run.ts';
import { quillstorm } from '../game.ts';
import { expectOdds } from './testing/odds.ts';
import { newRun, range, scene, times } from './testing/scene.ts';
import { conquer, drawOffers, playUntil, SECOND, tick } from './testing/script.ts';

const ruleSet = await loadRuleSet(quillstorm);
const idsOf = ({ cards }) => cards.map(({ id }) => id);

/** Waves 3 and 4, and the offer between them. */
function playBot(skill, nonce, deal) {
  const botRun = startBotRun(ruleSet, {
    limits: SKILLS[skill],
    nonce,
    deal,
    options: { level: 3 },
  });
  const { run } = botRun;
  const met = { rosters: {}, offers: {} };
  while (phaseOf(run) !== 'over' && run.state.wave.number < 5) {
    const { wave, offer } = run.state;
    met.rosters[wave.number] ??= [...wave.waiting];
    if (offer?.source === 'wave') met.offers[wave.number] = idsOf(offer);
    advanceBotRun(botRun);
  }
  return { run, met };
}

/** Each arrival of the next 20 seconds, as it is first marked. */
function arrivalsIn(state) {
  const marked = [];
  const script = conquer(state);
  const end = state.clock + 20 * SECOND;
  const { number } = state.wave;
  while (state.clock < end && state.wave.number === number) {
    tick(state, script);
    for (const { turn, kind, x, y } of state.arrivals) marked[turn] ??= { kind, x, y };
  }
  return marked;
}

describe('two players on one deal', () => {
  const first = playBot('expert', 1, 'oak');
  const second = playBot('average', 2, 'oak');

  it('meet the same waves and offers, and those of another deal do not', () => {
    expect(Object.keys(first.met.offers)).toEqual(['3', '4']);
    expect(second.met).toEqual(first.met);
    const other = playBot('expert', 1, 'ash').met;
    expect(other.rosters).not.toEqual(first.met.rosters);
    expect(other.offers[3]).not.toEqual(first.met.offers[3]);
  });

  it("cannot repeat a run with the other's inputs", () => {
    const { run } = first;
    const tallyUnder = (setup) => {
      const copy = startRun(ruleSet, setup);
      while (copy.ticks < run.ticks) {
        advanceRun(copy, [readInput(run.tape, copy.ticks * INPUT_BYTES)]);
      }
      return copy.state.tally;
    };
    expect(tallyUnder(run.setup)).toEqual(run.state.tally);
    expect(tallyUnder(second.run.setup).kills).toBeLessThan(run.state.tally.kills);
  });

  it('meet the same jittered arena and wave, whatever came before', () => {
    const startAt = (wave, seed, deal) => newRun({ mode: 'endless', wave, seed, deal });
    const early = startAt(25, 1, 'oak');
    playUntil(early, () => early.wave.number === 27, conquer(early));
    const late = startAt(27, 2, 'oak');
    expect(late.arena).toEqual(early.arena);
    expect(late.wave.waiting).toEqual(early.wave.waiting);
    expect(startAt(27, 2, 'ash').arena).not.toEqual(late.arena);
  });

  it.each([14, 21])('see the same kinds marked in the same places in wave %i', (wave) => {
    const arrivals = arrivalsIn(newRun({ wave, seed: 1, deal: 'oak' }));
    expect(arrivals.length).toBeGreaterThan(20);
    expect(arrivalsIn(newRun({ wave, seed: 2, deal: 'oak' }))).toEqual(arrivals);
    expect(arrivalsIn(newRun({ wave, seed: 1, deal: 'ash' }))).not.toEqual(arrivals);
  });

  it.each([
    ['level', 'chest'],
    ['chest', 'level'],
  ])('get the same nth %s offer, however many %s offers came between', (source, other) => {
    const straight = drawOffers(scene({ seed: 1, deal: 'oak' }), source, 10).map(idsOf);
    const state = scene({ seed: 2, wave: 7, deal: 'oak' });
    const interrupted = range(1, 10).flatMap((count) => {
      drawOffers(state, other, count % 3);
      return drawOffers(state, source, 1).map(idsOf);
    });
    expect(interrupted).toEqual(straight);
    expect(new Set(straight.map(String)).size).toBe(10);
  });

  it('see the same cards, but for one that a build rules out', () => {
    const offersWith = (upgrades) => drawOffers(scene({ deal: 'oak', upgrades }), 'level', 200);
    const plain = offersWith([]);
    const full = offersWith(times(4, 'Double Shot'));
    expect(plain.flatMap(idsOf)).toContain('doubleShot');
    expect(full.flatMap(idsOf)).not.toContain('doubleShot');

    const raritiesOf = ({ cards }) => cards.map(({ rarity }) => rarity);
    expect(full.map(raritiesOf)).toEqual(plain.map(raritiesOf));
    plain.forEach((offer, index) => {
      const kept = idsOf(offer).filter((id) => id !== 'doubleShot');
      expect(idsOf(full[index])).toEqual(expect.arrayContaining(kept));
    });
  });
});

describe('a dealt offer', () => {
  it.each([
    ['level', { common: 0.6, uncommon: 0.25, rare: 0.1, epic: 0.04, legendary: 0.01 }],
    ['chest', { common: 0, uncommon: 0.3, rare: 0.4, epic: 0.2, legendary: 0.1 }],
  ])("from a %s keeps the rarities' odds, and favours no card", (source, odds) => {
    const cards = drawOffers(scene({ deal: 'oak' }), source, 1500).flatMap((offer) => offer.cards);
    for (const [rarity, chance] of Object.entries(odds)) {
      expectOdds(cards, (card) => card.rarity === rarity, chance);
    }
    for (const id of ['razorQuills', 'fortuneSeeker']) {
      expectOdds(cards, (card) => card.id === id, odds.uncommon / 11);
    }
  });

  it('holds a rare card or better in the first three chests only', () => {
    const rules = { loot: { chestRarityWeights: { uncommon: 1e9 } } };
    const offers = drawOffers(scene({ deal: 'oak', rules }), 'chest', 5);
    const hasPrize = offers.map(({ cards }) => cards.some(({ rarity }) => rarity !== 'uncommon'));
    expect(hasPrize).toEqual([true, true, true, false, false]);
  });
});
