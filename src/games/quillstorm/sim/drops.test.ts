import { describe, expect, it } from 'vitest';
import { tossDrop } from './drops.ts';
import { feetOf } from './physics.ts';
import { expectOdds } from './testing/odds.ts';
import { addDrop, addIdle, newRun, protect, range, scene } from './testing/scene.ts';
import {
  conquer,
  eventsOf,
  nextEvent,
  pickAt,
  play,
  playUntil,
  SECOND,
  smite,
  tick,
  ticksUntil,
  trace,
  WAIT,
} from './testing/script.ts';

describe('a quill pickup', () => {
  it('falls from 30% of enemies', () => {
    const state = scene();
    const dropped = range(1, 4000).map(() => {
      state.drops.length = 0;
      smite(state, addIdle(state, 'scurrier', 100));
      tick(state);
      return state.drops.some(({ kind }) => kind === 'quills');
    });
    expectOdds(dropped, Boolean, 0.3);
  });

  it.each([
    [10, 13],
    [29, 30],
  ])('takes %i quills to %i', (before, after) => {
    const state = scene({ rules: { loot: { quillChance: 1 }, quills: { regenPerSecond: 0 } } });
    state.player.quills = before;
    smite(state, addIdle(state, 'scurrier', 720));
    tick(state);
    expect(state.player.quills).toBe(after);
  });

  it('bounces, and comes to rest on a platform', () => {
    const state = scene({ platforms: [{ left: 50, right: 500, y: 520 }] });
    const drop = tossDrop(state, 'quills', { x: 275, y: 300 }, 3);
    playUntil(state, () => feetOf(drop) === 520);
    const heights = trace(state, 3 * SECOND, () => 520 - feetOf(drop));
    expect(Math.max(...heights)).toBeGreaterThan(20);
    expect(heights.slice(-SECOND)).toEqual(Array(SECOND).fill(0));
  });
});

describe('a drop left lying', () => {
  it.each([
    ['quills', 10],
    ['xp', 15],
    ['chest', 7],
  ] as const)('is gone, as %s, after %i s', (kind, lifetime) => {
    const state = scene();
    addDrop(state, kind, 1, 100);
    expect(ticksUntil(state, () => state.drops.length === 0)).toBe(lifetime * SECOND);
  });

  it.each([
    ['xp', 12],
    ['chest', 5],
  ] as const)('reaches its warning age, as %s, after %i s', (kind, warning) => {
    const state = scene();
    const drop = addDrop(state, kind, 1, 100);
    const isFlashing = () => drop.age >= state.rules.loot.drops[kind].warningTicks;
    expect(ticksUntil(state, isFlashing)).toBe(warning * SECOND);
  });

  it("flies to the player at the wave's end, before the cards appear", () => {
    const state = newRun();
    nextEvent(state, 'waveCleared', conquer(state));
    addDrop(state, 'chest', 1, 20);
    const log = playUntil(state, () => state.offer);
    expect(eventsOf(log, 'collected').map(({ kind }) => kind)).toContain('chest');
    expect(state.drops).toEqual([]);
    expect(state.xp).toBe(25);
  });
});

describe('XP', () => {
  it.each([
    [79, 5],
    [81, 0],
  ])('lying %i px away gives a still player %i', (away, xp) => {
    const state = scene();
    const orb = addDrop(state, 'xp', 5, 720 + away);
    orb.y = state.player.y;
    play(state, SECOND);
    expect(state.xp).toBe(xp);
  });

  it.each([
    ['scurrier', 1, 5],
    ['scurrier', 2, 6],
    ['spitter', 4, 7],
    ['healer', 11, 10],
    ['scurrier', 20, 15],
    ['groundBoss', 5, 70],
    ['flyingBoss', 10, 95],
  ] as const)('from a %s in wave %i is %i', (kind, wave, xp) => {
    const state = protect(scene({ wave, rules: { loot: { chestChance: 0 } } }));
    addIdle(state, kind, 720, 700);
    playUntil(state, () => state.xp > 0, conquer(state));
    expect(state.xp).toBe(xp);
  });

  it.each([
    [1, 100],
    [2, 115],
    [3, 132],
    [4, 152],
    [10, 352],
    [20, 1423],
  ])('leaves level %i at %i, for an offer of cards', (level, cost) => {
    const state = scene();
    state.level = level;
    addDrop(state, 'xp', cost - 1);
    tick(state);
    expect(state).toMatchObject({ level, offer: null });
    addDrop(state, 'xp', 1);
    tick(state);
    expect(state).toMatchObject({ level: level + 1, xp: 0, offer: { source: 'level' } });
  });

  it('can raise several levels at once, and keeps the rest', () => {
    const state = scene();
    addDrop(state, 'xp', 100 + 115 + 7);
    const log = play(state, 10, () => (state.offer ? pickAt(0) : WAIT));
    expect(eventsOf(log, 'chose')).toHaveLength(2);
    expect(state).toMatchObject({ level: 3, xp: 7 });
  });
});
