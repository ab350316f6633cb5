import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance } from '../../../engine/collision.ts';
import { cheapest } from '../../../engine/lists.ts';
import { STANDARD_RULES } from '../rules/v1/index.ts';
import type { State } from './state.ts';
import { anyMashing, faultIn, hasOnlyFiniteNumbers } from './testing/invariants.ts';
import { newRun, protect, type RunOptions } from './testing/scene.ts';
import { fireAt, pickAt, playUntil, SECOND, tick, WAIT } from './testing/script.ts';

const anyBuild = fc
  .array(fc.constantFrom(...STANDARD_RULES.upgrades), { maxLength: 40, size: 'max' })
  .map((cards) =>
    cards
      .filter((card, index) => {
        const earlier = cards.slice(0, index).filter((other) => other === card).length;
        return earlier < (card.maxStacks ?? Infinity);
      })
      .map(({ name }) => name),
  );

function anyRun(standardWaves: number, endlessWaves: number): fc.Arbitrary<RunOptions> {
  const inMode = (mode: RunOptions['mode'], max: number) =>
    fc.record({
      mode: fc.constant(mode),
      wave: fc.noBias(fc.integer({ min: 1, max })),
      seed: fc.nat(),
      upgrades: anyBuild,
    });
  return fc.oneof(
    inMode('standard', standardWaves),
    inMode('endless', endlessWaves),
    inMode('standard-2', standardWaves),
    inMode('endless-2', endlessWaves),
  );
}

describe('whatever the mode, wave, build and input', () => {
  it('every number stays a number, and every body in the arena', () => {
    const property = fc.property(
      anyRun(21, 51),
      anyMashing,
      fc.boolean(),
      (options, mashing, isMortal) => {
        const state = newRun(options);
        let points = 0;
        for (const { input, ticks } of mashing) {
          for (let held = 0; held < ticks; held++) {
            // Half the runs are kept alive, to see more than their first seconds.
            if (!isMortal) state.player.shields = 1;
            tick(state, input);
            if (!isMortal) state.player.shields = 0;

            const fault = faultIn(state);
            if (fault) throw new Error(`At tick ${state.clock}: ${fault}`);
            for (const event of state.events) points += 'points' in event ? event.points : 0;
          }
        }
        expect(hasOnlyFiniteNumbers(state)).toBe(true);
        expect(state.score).toBe(points);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('the wave can be ended by shooting', () => {
    const property = fc.property(anyRun(20, 50), anyMashing, (options, mashing) => {
      // Health does not scale here, so that the weakest build can win the latest wave in minutes.
      const rules = { ...options.rules, waves: { health: { cap: 1 }, bossHealthPerTier: 0 } };
      const state = protect(newRun({ ...options, rules }));
      for (const { input, ticks } of mashing.slice(0, 20)) {
        for (let held = 0; held < ticks; held++) tick(state, input);
      }

      const wave = state.wave.number;
      if (wave > state.rules.waves.lastWave) return;
      playUntil(
        state,
        () => state.wave.number > wave,
        () => hunt(state),
        600 * SECOND,
      );
      expect(state.wave.number).toBe(wave + 1);
    });
    fc.assert(property, { seed: 2, numRuns: 15 });
  });
});

/** Runs to and fro past the nearest enemy, which gets behind shells, and never runs dry. */
function hunt(state: State) {
  const { player } = state;
  if (state.offer) return pickAt(0);
  player.quills = state.stats.maxQuills;
  const prey = cheapest(state.enemies, (enemy) => distance(enemy, player));
  if (!prey) return WAIT;
  const side = state.clock % 120 < 60 ? -1 : 1;
  return { ...fireAt(state, prey), moveX: Math.sign(prey.x + side * 120 - player.x) };
}
