/** Cards, heroes and threats where they meet. */
import { describe, expect, it } from 'vitest';
import { quillstorm } from '../../game.ts';
import { AIRBORNE } from '../physics.ts';
import { canShoot, isCoatThin } from '../stats.ts';
import { addPost, ascentRun, ascentScene, hitsBy } from '../testing/ascent.ts';
import { protect } from '../testing/scene.ts';
import {
  drawOffers,
  eventsOf,
  FIRE_RIGHT,
  LEFT,
  pickAt,
  play,
  playUntil,
  SECOND,
  smite,
  tick,
  trace,
  WAIT,
} from '../testing/script.ts';

describe('safety for ever', () => {
  const shareUnsafe = (samples) => samples.filter((ticks) => ticks === 0).length / samples.length;

  it('does not come from shedding skin after skin', () => {
    const cards = { shedSkin: 5, quickRecovery: 5, shotgunBurst: 2, rapidFire: 4 };
    const state = ascentScene({ cards });
    const burnAndRegrow = () =>
      canShoot(state) && (state.ascent.isBareArmed || !isCoatThin(state)) ? FIRE_RIGHT : WAIT;
    const safety = trace(state, 30 * SECOND, () => state.player.invincibleTicks, burnAndRegrow);
    expect(shareUnsafe(safety)).toBeGreaterThan(0.45);
    expect(shareUnsafe(safety)).toBeLessThan(0.75);
  });

  it('does not come from rolling at any fire rate', () => {
    const cards = { rapidFire: 4, berserker: 2, quickDraw: 4, quillInfinity: 1 };
    const state = ascentScene({ hero: 'roller', cards });
    const safety = trace(state, 5 * SECOND, () => state.player.invincibleTicks, FIRE_RIGHT);
    expect(eventsOf(play(state, SECOND, FIRE_RIGHT), 'curledUp').length).toBeGreaterThan(1);
    expect(shareUnsafe(safety)).toBeGreaterThan(0.1);
  });

  it('does not come from running against a wall, which counts as standing still', () => {
    const state = ascentScene({ x: 200 });
    play(state, 10, LEFT);
    expect(state.ascent.stillTicks).toBe(0);
    play(state, 4 * SECOND, LEFT);
    expect(state.ascent.stillTicks).toBeGreaterThan(3 * SECOND);
  });
});

it('a roll over a foe’s head does not stomp it again and again', () => {
  const state = ascentScene({ hero: 'roller', cards: { stomp: 1 } });
  const { player } = state;
  const post = addPost(state, player.x + 120);
  player.surface = AIRBORNE;
  player.y = post.y - post.height / 2 - player.height / 2 - 5;
  const log = play(state, 15, FIRE_RIGHT);
  expect(hitsBy(log, 'innate', post)).toHaveLength(1);
  expect(hitsBy(log, 'stomp', post)).toEqual([]);
});

it.each([
  ['a full draw', { hero: 'sniper', cards: { barbs: 1 } }],
  ['a piercing quill', { cards: { barbs: 1, piercingQuills: 1 } }],
])('%s leaves a barb in a lone foe', (_, options) => {
  const state = ascentScene(options);
  const post = addPost(state, state.player.x + 300);
  expect(hitsBy(play(state, 4 * SECOND, FIRE_RIGHT), 'barbs', post).length).toBeGreaterThan(0);
});

it('a boss’s chest holds an evolution that the boss’s own orb completes', () => {
  const state = ascentScene({ cards: { barbs: 4, quickDraw: 3 } });
  state.queuedOffers.push('boss', 'level');
  tick(state);
  expect(state.offer.source).toBe('level');
  state.offer.cards = state.rules.upgrades.filter(({ id }) => id === 'quickDraw');
  tick(state, pickAt(0));
  expect(state.offer.cards[0].id).toBe('thunderRod');
});

it('half of an evolution is still offered when its stat is at the cap', () => {
  const cards = { lastQuills: 4, vitalPoints: 3, deadlyPrecision: 3, criticalMaster: 2 };
  const state = ascentScene({ cards });
  expect(state.stats.critChance).toBe(1);
  const offered = drawOffers(state, 'level', 30).flatMap((offer) => offer.cards);
  expect(offered.map(({ id }) => id)).toContain('vitalPoints');
});

it('a shot that lands on the tick of the last boss’s fall does not undo the win', () => {
  const state = protect(ascentRun({ wave: 20 }));
  const { player } = state;
  const fight = () => {
    for (const enemy of state.enemies) smite(state, enemy);
    if (state.tally.kills === 0) return WAIT;
    Object.assign(player, { health: 1, invincibleTicks: 0 });
    state.shots.push({ x: player.x, y: player.y, vx: 0, vy: 0, damage: 9, shooter: 'stormBoss' });
    return WAIT;
  };
  playUntil(state, () => state.tally.kills > 0, fight);
  expect([quillstorm.outcome(state), state.death]).toEqual(['won', null]);
});
