import { describe, expect, it } from 'vitest';
import { distance } from '../../../engine/collision.ts';
import { expectOdds } from './testing/odds.ts';
import { addIdle, newRun, protect, type RunOptions, range } from './testing/scene.ts';
import {
  conquer,
  eventsOf,
  gapsBetween,
  nextEvent,
  pickAt,
  play,
  playUntil,
  SECOND,
  smite,
  tick,
  WAIT,
} from './testing/script.ts';

function playWave(options: RunOptions) {
  const state = newRun(options);
  return playUntil(state, () => state.wave.stage !== 'fighting', conquer(state));
}

function kindsIn(options: RunOptions) {
  return eventsOf(playWave(options), 'arrived').map(({ kind }) => kind);
}

/** The kinds of many waves, sent without pauses. */
function manyKinds(wave: number, runs: number) {
  const hurry = {
    introTicks: 0,
    arrivalTicks: 1,
    startIntervalMs: 0,
    lowestStartIntervalMs: 0,
    endIntervalMs: 0,
  };
  const rules = { waves: hurry, loot: { xp: 0, chestChance: 0 } };
  return range(1, runs).flatMap((seed) => kindsIn({ wave, seed, rules }));
}

describe('the size of a wave', () => {
  it.each([
    [1, 5],
    [2, 6],
    [3, 7],
    [4, 8],
    [6, 10],
    [9, 15],
    [14, 31],
    [18, 54],
    [19, 60],
    [21, 60],
    [26, 60],
    [49, 60],
  ])('%i is %i', (wave, count) => {
    const kinds = kindsIn({ mode: 'endless', wave });
    expect(kinds).toHaveLength(count);
    expect(kinds.filter((kind) => kind.endsWith('Boss'))).toEqual([]);
  });

  it.each([
    [5, 1, ['groundBoss']],
    [10, 1, ['flyingBoss']],
    [15, 5, ['groundBoss', 'flyingBoss']],
    [20, 6, ['groundBoss', 'flyingBoss']],
    [25, 7, ['groundBoss', 'flyingBoss']],
    [50, 12, ['groundBoss', 'flyingBoss']],
  ])('%i is %i, with %j', (wave, count, bosses) => {
    const kinds = kindsIn({ mode: 'endless', wave });
    expect(kinds).toHaveLength(count);
    expect(kinds.filter((kind) => kind.endsWith('Boss'))).toEqual(bosses);
  });
});

describe('pacing', () => {
  it.each([
    [1, 1200],
    [2, 1200],
    [3, 1100],
    [9, 800],
    [16, 500],
    [17, 400],
    [19, 400],
  ])('in wave %i ramps from %i ms to 300 ms', (wave, startMs) => {
    const gaps = gapsBetween(eventsOf(playWave({ wave }), 'arrived'));
    expect(gaps[0]).toBe((startMs * SECOND) / 1000);
    // Fractions of a tick are carried over, so a gap may be one off.
    expect(Math.abs(gaps[gaps.length - 1] - 18)).toBeLessThanOrEqual(1);
    expect(gaps.filter((gap, index) => gap > gaps[index - 1] + 1)).toEqual([]);
  });
});

describe('the kinds of a wave', () => {
  const ORDER = ['scurrier', 'spitter', 'swooper', 'shellback', 'burrower', 'splitter', 'healer'];

  it.each([
    [1, 1],
    [2, 2],
    [3, 3],
    [4, 3],
    [6, 4],
    [7, 4],
    [8, 5],
    [11, 5],
    [12, 6],
    [14, 6],
    [16, 7],
  ])('%i are the first %i', (wave, unlocked) => {
    expect(new Set(manyKinds(wave, 8))).toEqual(new Set(ORDER.slice(0, unlocked)));
  });

  it('include healers among the minions of wave 15', () => {
    expect(manyKinds(15, 60)).toContain('healer');
  });

  it('are weighted 30/20/15/12/10/8/5', () => {
    const kinds = manyKinds(19, 40);
    [30, 20, 15, 12, 10, 8, 5].forEach((weight, index) => {
      expectOdds(kinds, (kind) => kind === ORDER[index], weight / 100);
    });
  });
});

describe('an arrival', () => {
  it('is announced on its spot beforehand', () => {
    const state = newRun();
    const mark = nextEvent(state, 'marked');
    const arrival = nextEvent(state, 'arrived');
    expect(arrival).toMatchObject({ x: mark.x, y: mark.y });
    expect(arrival.clock - mark.clock).toBeGreaterThanOrEqual(SECOND / 2);
  });

  it('keeps 250 px from a fast player who runs at every mark', () => {
    const state = protect(newRun({ wave: 19, upgrades: ['Speed Demon', 'Speed Demon'] }));
    const { player } = state;
    const distances: number[] = [];
    const runAtMark = () => {
      for (const event of state.events) {
        if (event.type === 'arrived') distances.push(distance(event, player));
      }
      return { ...WAIT, moveX: Math.sign((state.arrivals[0]?.x ?? 720) - player.x) };
    };
    playUntil(state, () => distances.length === 60, runAtMark);
    expect(Math.min(...distances)).toBeGreaterThanOrEqual(250);
  });
});

describe('the end of a wave', () => {
  it('waits for the last splitling', () => {
    const state = protect(newRun());
    state.wave.waiting.length = 0;
    smite(state, addIdle(state, 'splitter', 100));
    tick(state);
    smite(state, state.enemies[0]);
    expect(eventsOf(play(state, 5 * SECOND), 'waveCleared')).toEqual([]);
    smite(state, state.enemies[0]);
    expect(eventsOf(play(state, 1), 'waveCleared')).toHaveLength(1);
  });

  it('starts one wave, after the last of several offers', () => {
    const state = newRun();
    nextEvent(state, 'waveCleared', conquer(state));
    state.queuedOffers.push('chest', 'level');
    playUntil(state, () => state.offer);
    const order = play(state, SECOND, pickAt(0)).map(({ type }) => type);
    expect(order.filter((type) => type === 'waveStarted')).toHaveLength(1);
    expect(order.indexOf('waveStarted')).toBeGreaterThan(order.lastIndexOf('chose'));
    expect(state.wave.number).toBe(2);
  });
});

describe.each([
  ['standard', 20],
  ['endless', 50],
] as const)('a whole %s run', (mode, lastWave) => {
  it(`plays waves 1 to ${lastWave} once each, with cards after each, and then the swarm`, () => {
    const state = newRun({ mode });
    const script = conquer(state);
    const rewarded: number[] = [];
    const noteRewards = () => {
      if (state.offer?.source === 'wave') rewarded.push(state.wave.number);
      return script();
    };
    playUntil(state, () => state.wave.number > lastWave, noteRewards, 3600 * SECOND);
    const swarm = play(state, 60 * SECOND, noteRewards);

    expect(rewarded).toEqual(range(1, lastWave));
    expect(eventsOf(swarm, 'tierRose').length).toBeGreaterThan(10);
    expect(eventsOf(swarm, 'waveCleared')).toEqual([]);
    expect(state.wave.number).toBe(lastWave + 1);
  });
});
