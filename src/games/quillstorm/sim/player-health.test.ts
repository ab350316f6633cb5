import { describe, expect, it } from 'vitest';
import { addDrop, addIdle, newRun, scene } from './testing/scene.ts';
import {
  conquer,
  eventsOf,
  gapsBetween,
  nextEvent,
  play,
  playUntil,
  RIGHT,
  SECOND,
  tick,
} from './testing/script.ts';

describe('a hurt player', () => {
  it('is invincible for a second, however many enemies press in', () => {
    const state = scene();
    addIdle(state, 'scurrier', 715);
    addIdle(state, 'scurrier', 725);
    const hurts = eventsOf(play(state, 3 * SECOND), 'hurt');
    expect(gapsBetween(hurts)).toEqual([60, 60]);
    expect(state.player.health).toBe(70);
  });

  it('dies of the tenth bite, and the world stops', () => {
    const state = scene();
    addIdle(state, 'scurrier', 720);
    expect(
      eventsOf(
        playUntil(state, () => state.death),
        'hurt',
      ),
    ).toHaveLength(10);
    expect(state.death).toEqual({ by: 'scurrier', attack: 'contact' });

    const atDeath = structuredClone({ ...state, events: [] });
    play(state, SECOND, RIGHT);
    expect(state).toEqual(atDeath);
  });

  it.each([
    [3, 33.3],
    [5, 37.2],
    [7, 41.7],
    [9, 46.8],
    [11, 52.5],
    [13, 58.8],
  ])('in wave %i does not outlive three bites that add up to all of %d health', (wave, health) => {
    const state = scene({ wave });
    state.player.health = health;
    addIdle(state, 'scurrier', 720);
    expect(
      eventsOf(
        playUntil(state, () => state.death),
        'hurt',
      ),
    ).toHaveLength(3);
  });
});

describe('shields', () => {
  it('absorb one hit each, with half a second of safety', () => {
    const state = scene({ upgrades: ['Energy Shield', 'Energy Shield'] });
    addIdle(state, 'scurrier', 720);
    const log = play(state, SECOND + 1).filter(
      ({ type }) => type === 'shieldBroke' || type === 'hurt',
    );
    expect(log.map(({ type }) => type)).toEqual(['shieldBroke', 'shieldBroke', 'hurt']);
    expect(gapsBetween(log)).toEqual([30, 30]);
    expect(state.player.health).toBe(90);
  });

  it('come back with the next wave, and so do quills', () => {
    const state = newRun({ upgrades: ['Fortress'], rules: { quills: { regenPerSecond: 0 } } });
    Object.assign(state.player, { shields: 0, quills: 2 });
    nextEvent(state, 'waveCleared', conquer(state));
    expect(state.player).toMatchObject({ shields: 0 });
    nextEvent(state, 'waveStarted', conquer(state));
    expect(state.player.shields).toBeGreaterThanOrEqual(3);
    expect(state.player.quills).toBeGreaterThanOrEqual(30);
  });
});

describe('healing', () => {
  it.each([
    [50, 70],
    [90, 100],
  ])('from a cleared wave takes %i health to %i', (before, after) => {
    const state = newRun({ rules: { loot: { chestChance: 0 } } });
    state.player.health = before;
    nextEvent(state, 'waveCleared', conquer(state));
    expect(state.player.health).toBe(after);
  });

  it('from a chest is 10', () => {
    const state = scene();
    state.player.health = 50;
    addDrop(state, 'chest');
    tick(state);
    expect(state.player.health).toBe(60);
  });
});
