import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SKILLS } from '../../../../engine/bots/limits.ts';
import { seedFrom } from '../../../../engine/hashes.ts';
import { createBot } from '../../bot/index.ts';
import { dealtByCard } from '../ledger.ts';
import { ascentRun, give } from '../testing/ascent.ts';
import { anyMashing, faultIn, hasOnlyFiniteNumbers } from '../testing/invariants.ts';
import { playUntil, SECOND, tick, WAIT } from '../testing/script.ts';
import { slotCount, slottedCards } from './slots.ts';

const { rules, ascent } = ascentRun();

/** Any cards at any levels, and any evolutions with their halves, even past the slots. */
const anyBuild = fc.array(
  fc.tuple(fc.noBias(fc.constantFrom(...rules.upgrades)), fc.integer({ min: 1, max: 5 })),
  {
    maxLength: 12,
    size: 'max',
  },
);

const anyRun = (lastWave) =>
  fc.noBias(
    fc.record({
      wave: fc.integer({ min: 1, max: lastWave }),
      seed: fc.nat(),
      hero: fc.constantFrom(...ascent.rules.heroes.map(({ id }) => id)),
      danger: fc.integer({ min: 0, max: 10 }),
      hazards: fc.subarray([...ascent.rules.hazards], { maxLength: 2 }),
      build: anyBuild,
    }),
  );

function start({ build, hazards, ...options }) {
  const state = ascentRun(options);
  state.ascent.hazards = hazards;
  for (const [card, level] of build) {
    for (const id of card.evolvesFrom ?? []) if (!state.build[id]) give(state, id);
    give(state, card.id, Math.min(level, card.maxStacks - (state.build[card.id] ?? 0)));
  }
  return state;
}

describe('whatever the hero, danger, hazard, wave, build and input', () => {
  it('every number stays a number, and every point and hit is accounted for', () => {
    const property = fc.property(anyRun(21), anyMashing, (options, mashing) => {
      const state = start(options);
      let points = 0;
      for (const { input, ticks } of mashing) {
        for (let held = 0; held < ticks; held++) {
          if (!state.death) state.player.health = state.stats.maxHealth;
          tick(state, input);
          const fault = faultIn(state);
          if (fault) throw new Error(`At tick ${state.clock}: ${fault}`);
          for (const event of state.events) points += event.points ?? 0;
        }
      }
      const dealt = Object.values(dealtByCard(state)).reduce((sum, each) => sum + each, 0);
      expect(hasOnlyFiniteNumbers(state)).toBe(true);
      expect(state.score).toBe(points);
      expect(dealt).toBeCloseTo(state.tally.damageDealt, 3);
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.TRICADE_PROPERTY_RUNS ?? 60) });
  });

  it('the wave can be ended', () => {
    const property = fc.property(anyRun(20), (options) => {
      // Health does not scale here, so that the weakest build can win the latest wave in minutes.
      const state = start({ ...options, rules: { waves: { health: { cap: 0.25 } } } });
      const bot = createBot(SKILLS.expert, seedFrom('bot'));
      const play = () => {
        state.player.invincibleTicks = Math.max(state.player.invincibleTicks, 2);
        return bot.play(state);
      };
      const hasEnded = () => state.wave.number > options.wave || state.ascent.hasStopped;
      playUntil(state, hasEnded, play, 900 * SECOND);
      expect(state.death).toBeNull();
    });
    fc.assert(property, { seed: 2, numRuns: Number(process.env.TRICADE_PROPERTY_RUNS ?? 30) });
  });

  it('offers, however they are answered, keep to the slots and levels, and can always be left', () => {
    const anyAnswers = fc.array(
      fc.tuple(fc.constantFrom('wave', 'level', 'chest', 'boss'), fc.nat(255)),
      {
        minLength: 120,
        maxLength: 120,
      },
    );
    const property = fc.property(anyRun(20), anyAnswers, (options, answers) => {
      const state = start({ ...options, build: [] });
      for (const [source, buttons] of answers) {
        if (!state.offer) state.queuedOffers.push(source);
        // Half the time without a reroll, a banish or a skip, or few cards would be taken.
        tick(state, { ...WAIT, buttons: buttons & 1 ? buttons & 0b11100 : buttons });
        const cards = state.offer?.cards;
        if (cards) expect([1, 2, 3]).toContain(new Set(cards).size);
        expect(Math.min(state.ascent.rerolls, state.ascent.banishes)).toBeGreaterThanOrEqual(0);
      }
      expect(slottedCards(rules, state.build).length).toBeLessThanOrEqual(slotCount(state.ascent));
      expect(rules.upgrades.filter(({ id, maxStacks }) => state.build[id] > maxStacks)).toEqual([]);
    });
    fc.assert(property, { seed: 3, numRuns: Number(process.env.TRICADE_PROPERTY_RUNS ?? 40) });
  });
});
