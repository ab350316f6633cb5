import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../engine/input.ts';
import { joust } from '../game.ts';
import { TUNED_RULES as FIRST } from '../rules/v1/index.ts';
import { TUNED_RULES as SECOND } from '../rules/v2/index.ts';
import { layoutOfWave } from './arena.ts';
import { FLY_ON, RETIRE } from './buttons.ts';
import { place, Scene, tapping } from './testing/scene.ts';

const sceneAt = (wave, rules = SECOND) => new Scene({ rules, wave });

it("keeps the design's counts and unlocks in every wave", () => {
  const mixes = SECOND.waves.table.map((_, row) =>
    sceneAt(row + 1).state.wave.queue.map(({ kind }) => kind),
  );
  expect(mixes.map((mix) => mix.length)).toEqual([2, 3, 4, 5, 6, 7, ...Array(14).fill(8)]);
  expect(mixes.findIndex((mix) => mix.includes('knight')) + 1).toBe(4);
  expect(mixes.findIndex((mix) => mix.includes('shadowLord')) + 1).toBe(7);
});

it('leaves no height under the contested roof that a rider cannot reach', () => {
  expect(SECOND.tactics.headroom + SECOND.flight.tieMargin).toBeLessThan(SECOND.tactics.roofDepth);
});

it('changes the cavern after every fifth wave, and no other', () => {
  const waves = Array.from({ length: 25 }, (_, index) => index + 1);
  const changes = waves.filter(
    (wave) => layoutOfWave(SECOND, wave) !== layoutOfWave(SECOND, wave + 1),
  );
  expect(changes).toEqual([5, 10, 15, 20, 25]);
  expect(new Set(waves.map((wave) => layoutOfWave(SECOND, wave))).size).toBe(4);
});

describe.each([
  ['buzzard', 100],
  ['knight', 200],
  ['shadowLord', 300],
])('a %s', (kind, points) => {
  function earned(rules, hatchings) {
    const scene = sceneAt(7, rules).holdBack();
    // These ledges have ground where the scene lays its eggs.
    scene.state.arena = sceneAt(1, rules).state.arena;
    let egg = scene.unhorse(scene.dummy(kind, 0, 0));
    for (let hatching = 0; hatching < hatchings; hatching++) {
      scene.until('mounted');
      egg = scene.unhorse(scene.state.enemies[0]);
    }
    scene.collect(egg);
    return scene.player.score;
  }

  it('pays the same however often its egg is left to hatch', () => {
    expect([0, 1, 3].map((hatchings) => earned(SECOND, hatchings))).toEqual(
      Array(3).fill(points + 50),
    );
  });

  it('still pays for a second defeat under tuned-1', () => {
    expect(earned(FIRST, 1)).toBeGreaterThan(points + 50);
  });
});

/** Clears a wave with the player about to fall in the lava. */
function clearedOverLava(wave) {
  const scene = sceneAt(wave).run(1);
  place(scene.player, wave === 15 ? 448 : 20, 440);
  return scene.clearWave();
}

it.each([5, 10, 15])('carries the player safely from wave %i to the next cavern', (wave) => {
  const scene = clearedOverLava(wave);
  expect(scene.until('arenaRebuilt')).toBe(240);
  scene.until('playerArrived');
  expect(scene.state.wave.number).toBe(wave + 1);
  expect(scene.player).toMatchObject({ lives: 4, y: 438 });
});

describe('the finale', () => {
  it('is won from its start, costs no life, and is not cut short by flapping', () => {
    const scene = clearedOverLava(20);
    expect(joust.outcome(scene.state)).toBe('won');
    scene.run(719, tapping(6));
    expect(joust.phase(scene.state)).toBe('playing');
    scene.run(1);
    expect(joust.phase(scene.state)).toBe('choosing');
    expect(scene.events('died')).toEqual([]);
  });

  it('lets the champion retire', () => {
    const scene = clearedOverLava(20)
      .run(720)
      .run(1, { ...NO_INPUT, buttons: RETIRE });
    expect([joust.phase(scene.state), joust.outcome(scene.state)]).toEqual(['over', 'won']);
  });

  it('leaves the run won when the champion flies on and falls', () => {
    const scene = clearedOverLava(20)
      .run(720)
      .run(1, { ...NO_INPUT, buttons: FLY_ON });
    scene.until('playerArrived');
    expect(scene.state).toMatchObject({ wave: { number: 21 }, arena: { layout: 'cavern' } });
    scene.player.lives = 1;
    scene.drown();
    expect([joust.phase(scene.state), joust.outcome(scene.state)]).toEqual(['over', 'won']);
  });
});
