import { describe, expect, it } from 'vitest';
import { hurtPlayer } from '../../player-health.ts';
import { addPost, ascentScene, hitsBy } from '../../testing/ascent.ts';
import { addDummy, addEnemy, addIdle, damageTo, toughen } from '../../testing/scene.ts';
import {
  drawOffers,
  eventsOf,
  FIRE_RIGHT,
  FIRE_UP,
  fire,
  HOLD_JUMP,
  LEFT,
  measureSpeed,
  play,
  playUntil,
  RIGHT,
  SECOND,
  shootOnce,
  ticksUntil,
  trace,
  WAIT,
} from '../../testing/script.ts';

const as = (hero, options) => ascentScene({ hero, ...options });

function firstHitOf(hero) {
  const state = as(hero);
  addPost(state, 1000);
  return hitsBy(shootOnce(state), 'innate')[0];
}

it('the plain one has more rerolls than the rest', () => {
  expect(as('plain').ascent.rerolls).toBeGreaterThan(as('glider').ascent.rerolls);
});

describe('the gleaner', () => {
  it('never regrows, and gets back each quill that she walks over', () => {
    const state = as('gleaner');
    const { maxQuills } = state.stats;
    for (let volley = 0; volley < 3; volley++) shootOnce(state);
    play(state, 20 * SECOND);
    expect(state.player.quills).toBe(maxQuills - 3);
    play(state, 4 * SECOND, RIGHT);
    expect(state.player.quills).toBe(maxQuills);
  });

  it('finds new quills when hers are lost for good', () => {
    const state = as('gleaner');
    state.player.quills = 0;
    play(state, 3 * SECOND);
    play(state, 3 * SECOND, LEFT);
    play(state, 6 * SECOND, RIGHT);
    expect(state.player.quills).toBe(state.stats.maxQuills);
  });

  it('is never offered regrowth alone', () => {
    const offered = (hero) =>
      drawOffers(as(hero), 'level', 150).flatMap(({ cards }) => cards.map(({ id }) => id));
    expect(offered('plain')).toContain('quickRecovery');
    expect(offered('gleaner')).not.toContain('quickRecovery');
  });
});

describe('the roller', () => {
  it('rolls unhurt through a shell and the foe behind it, and hits each once', () => {
    const state = as('roller');
    const foes = [toughen(addIdle(state, 'shellback', 800)), addPost(state, 880)];
    const log = [...play(state, 1, FIRE_RIGHT), ...play(state, SECOND)];
    expect(foes.map((foe) => hitsBy(log, 'innate', foe).length)).toEqual([1, 1]);
    expect(state.player.x).toBeGreaterThan(950);
    expect(state.tally.damageTaken).toBe(0);
    expect(damageTo(foes[0])).toBeGreaterThan(firstHitOf('plain') * 2);
  });

  it('rolls on until it is clear of a boss, and rebounds from a wall', () => {
    const state = as('roller');
    const boss = toughen(addIdle(state, 'groundBoss', 1000));
    play(state, 1, FIRE_RIGHT);
    playUntil(state, () => state.ascent.stance.rollTicks === 0);
    expect(state.player.x).toBeGreaterThan(boss.x + boss.width / 2 + state.player.width);

    const cornered = as('roller', { x: 1400 });
    play(cornered, 1, FIRE_RIGHT);
    play(cornered, SECOND);
    expect(cornered.player.x).toBeLessThan(1250);
  });

  it('rolls up at a flier, pays quills, and can be hurt between rolls', () => {
    const state = as('roller');
    const flier = addDummy(state, 720, 500);
    const safety = trace(state, 2 * SECOND, () => state.player.invincibleTicks, FIRE_UP);
    expect(damageTo(flier)).toBeGreaterThan(0);
    expect(safety).toContain(0);
    expect(state.player.quills).toBeLessThanOrEqual(state.stats.maxQuills - 4);
  });
});

describe('the sniper', () => {
  function drawFor(ticks) {
    const state = as('sniper');
    const posts = [addPost(state, 1000), addPost(state, 1100)];
    expect(eventsOf(play(state, ticks, FIRE_RIGHT), 'fired')).toEqual([]);
    play(state, 1);
    const cost = state.stats.maxQuills - state.player.quills;
    play(state, SECOND);
    return { cost, dealt: posts.map(damageTo) };
  }

  it('fires on letting go: a tap is weak, and a full draw pierces and costs more', () => {
    const [tap, full] = [drawFor(1), drawFor(0.9 * SECOND)];
    expect(tap.dealt[0]).toBeLessThan(firstHitOf('plain'));
    expect(tap.dealt[1]).toBe(0);
    expect(full.dealt[1]).toBeGreaterThan(firstHitOf('plain') * 3);
    expect(full.cost).toBeGreaterThan(tap.cost * 2);
  });

  it('walks slower while drawing, and looses a draw that is simply held', () => {
    const state = as('sniper');
    const free = measureSpeed(state, state.player, RIGHT);
    play(state, 2, FIRE_RIGHT);
    expect(measureSpeed(state, state.player, { ...FIRE_RIGHT, moveX: 1 })).toBeLessThan(free);
    expect(eventsOf(play(state, 2 * SECOND, FIRE_RIGHT), 'fired')).toHaveLength(1);
  });
});

describe('the mother', () => {
  it('has her young fire in turn, at the foe that she roughly points to', () => {
    const state = as('mother');
    const [near, pointedTo] = [addPost(state, 500), addDummy(state, 1100, 500)];
    play(state, SECOND);
    const log = play(state, 2 * SECOND, fire(-0.3));
    const origins = new Set(eventsOf(log, 'fired').map(({ x }) => Math.round(x)));
    expect([origins.size, origins.has(720)]).toEqual([3, false]);
    expect(hitsBy(log, 'innate', near)).toEqual([]);
    expect(hitsBy(log, 'innate', pointedTo).length).toBeGreaterThan(3);
  });

  it('leaves them at their posts while they fire, and they follow when she lets go', () => {
    const state = as('mother');
    play(state, SECOND);
    const posts = state.companions.map(({ x }) => x);
    play(state, SECOND, { ...FIRE_UP, moveX: 1 });
    expect(state.companions.map(({ x }) => x)).toEqual(posts);
    play(state, SECOND);
    for (const { x } of state.companions) expect(Math.abs(x - state.player.x)).toBeLessThan(100);
  });

  it('fires less while a foe has dazed one', () => {
    const volleys = (state) => eventsOf(play(state, 1.5 * SECOND, FIRE_UP), 'fired').length;
    const state = as('mother');
    const foe = toughen(addEnemy(state, 'scurrier', 1000));
    playUntil(state, () => state.companions.some(({ dazedTicks }) => dazedTicks > 0));
    foe.health = 0;
    expect(volleys(state)).toBeLessThan(volleys(as('mother')));
  });
});

describe('the glider', () => {
  function airTicks(hero, script) {
    const state = as(hero);
    play(state, 1, HOLD_JUMP);
    return ticksUntil(state, () => state.player.surface === 0, script);
  }

  it('sinks slowly while jump is held', () => {
    expect(airTicks('glider', HOLD_JUMP)).toBeGreaterThan(airTicks('plain', HOLD_JUMP) * 1.6);
    expect(airTicks('glider', WAIT)).toBe(airTicks('plain', WAIT));
  });

  it('flaps once for each flight', () => {
    const state = as('glider');
    const tapping = () => (state.clock % 10 < 5 ? HOLD_JUMP : WAIT);
    play(state, 1, HOLD_JUMP);
    const log = playUntil(state, () => state.player.surface === 0, tapping);
    expect(eventsOf(log, 'flapped')).toHaveLength(1);
  });

  it('hits harder from the air, and dies sooner', () => {
    const state = as('glider');
    play(state, 10, HOLD_JUMP);
    addDummy(state, 800, state.player.y);
    expect(hitsBy(shootOnce(state), 'innate')[0]).toBeGreaterThan(firstHitOf('glider'));

    const dies = (each) => {
      hurtPlayer(each, 110, { by: 'scurrier', attack: 'contact' });
      return each.death !== null;
    };
    expect([dies(state), dies(as('plain'))]).toEqual([true, false]);
  });
});
