import { describe, expect, it } from 'vitest';
import { AIRBORNE, feetOf } from './physics.ts';
import type { State } from './state.ts';
import { JITTERED_ARENAS, PLAIN_ARENAS, sceneIn } from './testing/places.ts';
import { newRun, range, stand } from './testing/scene.ts';
import { conquer, HOLD_JUMP, nextEvent, play, playUntil, SECOND, tick } from './testing/script.ts';

/** Explores by jumping straight up from points along each surface that it has landed on. */
function unreachedPlatforms(state: State) {
  const { player, arena } = state;
  const reached = new Set([0]);
  for (const surface of reached) {
    const { left, right } = arena.surfaces[surface];
    for (let x = left + 20; x < right; x += 40) {
      stand(state, player, surface, x);
      tick(state);
      tick(state, HOLD_JUMP);
      while (player.surface === AIRBORNE) tick(state, HOLD_JUMP);
      reached.add(player.surface);
    }
  }
  return arena.surfaces.filter((_, surface) => !reached.has(surface));
}

function arenaAfter(mode: 'standard' | 'endless', wave: number) {
  const state = newRun({ mode, wave });
  const before = state.arena;
  nextEvent(state, 'waveStarted', conquer(state));
  return { before, after: state.arena };
}

describe('the arena', () => {
  it.each([
    [5, 'classic', 'towers'],
    [10, 'towers', 'asymmetric'],
    [15, 'asymmetric', 'sparse'],
    [20, 'sparse', 'gauntlet'],
    [25, 'gauntlet', 'classic'],
    [30, 'classic', 'towers'],
    [45, 'sparse', 'gauntlet'],
  ])('changes after wave %i from %s to %s', (wave, from, to) => {
    expect(arenaAfter('endless', wave)).toMatchObject({ before: { id: from }, after: { id: to } });
  });

  it.each([1, 4, 6, 9, 21, 24, 26, 29])('stays as it is after wave %i', (wave) => {
    const { before, after } = arenaAfter('endless', wave);
    expect(after).toEqual(before);
  });

  it.each([
    ['standard', 20],
    ['endless', 50],
  ] as const)('is the plain Gauntlet for the %s swarm', (mode, wave) => {
    expect(arenaAfter(mode, wave).after).toEqual(sceneIn(PLAIN_ARENAS[4]).arena);
  });

  it('lets the player fall when their platform goes', () => {
    const state = newRun({ wave: 5 });
    stand(state, state.player, 5, 880);
    playUntil(state, () => state.wave.number === 6, conquer(state));
    play(state, SECOND);
    expect(feetOf(state.player)).toBe(750);
  });
});

describe.each(PLAIN_ARENAS)('$name', (arena) => {
  it('is the same in every run', () => {
    expect(sceneIn(arena, { seed: 2 }).arena).toEqual(sceneIn(arena).arena);
  });

  it('can be climbed all over with the base jump', () => {
    expect(unreachedPlatforms(sceneIn(arena))).toEqual([]);
  });
});

describe.each(JITTERED_ARENAS)('$name', (arena) => {
  it('differs from run to run, and stays on the screen', () => {
    const layouts = range(1, 50).map((seed) => sceneIn(arena, { seed }).arena.surfaces);
    expect(new Set(layouts.map((layout) => JSON.stringify(layout))).size).toBe(50);
    expect(layouts.flat().filter(({ left, right }) => left < 0 || right > 1440)).toEqual([]);
  });

  it('can be climbed all over with the base jump', () => {
    for (const seed of range(1, 8)) {
      expect(unreachedPlatforms(sceneIn(arena, { seed })), `seed ${seed}`).toEqual([]);
    }
  });
});
