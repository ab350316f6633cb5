import { expect, test } from 'vitest';
import { seedsNamed } from '../../../engine/testing/seeds.ts';
import { quillstorm } from '../game.ts';
import { ASCENT_RULES } from '../rules/v2/ascent/index.ts';
import { ENDLESS_RULES, STANDARD_RULES } from '../rules/v2/index.ts';
import { outfit } from './outfit.ts';

function outfitted(rules, options, seed = 'one') {
  const state = quillstorm.create(rules, seedsNamed(seed), { players: 1, ...options });
  outfit(state);
  return state;
}

// The picks are those of the expert's goldens as they began that wave.
test.each([
  ['standard', 5, STANDARD_RULES, 5],
  ['standard', 21, STANDARD_RULES, 70],
  ['endless', 40, ENDLESS_RULES, 79],
  ['ascent', 10, ASCENT_RULES, 16],
])('%s at wave %i has about the cards of a run that got there', (_, level, rules, picks) => {
  const state = outfitted(rules, { level });
  expect(Math.abs(state.tally.picks - picks)).toBeLessThanOrEqual(picks / 4);
  expect([quillstorm.phase(state), state.wave.number, state.wave.ticks]).toEqual([
    'playing',
    level,
    0,
  ]);
  expect([state.clock, state.score, state.player.health]).toEqual([0, 0, state.stats.maxHealth]);
});

test('every hero gets to the swarm, at the danger that was chosen', () => {
  for (const { id } of ASCENT_RULES.ascent.heroes) {
    const state = outfitted(ASCENT_RULES, { level: 21, hero: id, danger: 10 });
    expect([quillstorm.phase(state), state.wave.number]).toEqual(['playing', 21]);
    expect(quillstorm.details(state)).toMatchObject({ hero: id, danger: 10 });
  }
});

test('the seed decides the build, and the first wave has none', () => {
  const buildOf = (seed) => outfitted(STANDARD_RULES, { level: 9 }, seed).build;
  expect(buildOf('one')).toEqual(buildOf('one'));
  expect(buildOf('one')).not.toEqual(buildOf('two'));
  expect(outfitted(STANDARD_RULES, { level: 1 }).build).toEqual({});
});
