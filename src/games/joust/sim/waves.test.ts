import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../engine/input.ts';
import { joust } from '../game.ts';
import { FLY_ON, RETIRE } from './buttons.ts';
import { FLAPPING, place, Scene } from './testing/scene.ts';

const WAVES = Array.from({ length: 20 }, (_, index) => index + 1);

function kindsOf(mode, wave) {
  // Long enough for the last egg of an egg wave to hatch.
  const scene = new Scene({ mode, wave }).spectate().run(900);
  return [...scene.events('arrived'), ...scene.events('mounted')].map(({ kind }) => kind);
}

describe('the waves', () => {
  it.each([
    ['classic', [3, 4, 5, 6, 7, 8, 8, 8], 3, 5],
    ['arcade', [3, 4, 5, 6, 7, 8, 8, 8], 3, 5],
    ['tuned', [2, 3, 4, 5, 6, 7, 8, 8], 4, 7],
  ])('of %s count %j, with Knights from %d and Shadow Lords from %d', (mode, counts, ...firsts) => {
    const waves = WAVES.map((wave) => kindsOf(mode, wave));
    expect(waves.map((kinds) => kinds.length)).toEqual([...counts, ...Array(12).fill(8)]);
    const firstWith = (kind) => waves.findIndex((kinds) => kinds.includes(kind)) + 1;
    expect([firstWith('knight'), firstWith('shadowLord')]).toEqual(firsts);

    const lords = waves.map((kinds) => kinds.filter((kind) => kind === 'shadowLord').length);
    expect(lords).toEqual(lords.toSorted((a, b) => a - b));
    expect(lords[19]).toBeGreaterThanOrEqual(4);
  });

  it('show the hint in the first of tuned alone', () => {
    const tuned = new Scene({ mode: 'tuned' });
    expect(tuned.state.wave.showsHint).toBe(true);
    expect(tuned.nextWave().state.wave.showsHint).toBe(false);
    expect(new Scene({ mode: 'classic' }).state.wave.showsHint).toBe(false);
    expect(new Scene({ mode: 'arcade' }).state.wave.showsHint).toBe(false);
  });

  it.each([
    ['classic', [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]],
    ['tuned', [3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5]],
  ])('of %s leave the player with %j lives', (mode, lives) => {
    const scene = new Scene({ mode });
    expect(lives.map(() => scene.nextWave().player.lives)).toEqual(lives);
  });

  it('end only when no enemy and no egg is left', () => {
    const scene = new Scene();
    scene.state.wave.queue.length = 0;
    const egg = scene.unhorse(scene.dummy('buzzard', 0, 0));
    expect(scene.run(200).events('waveCleared')).toEqual([]);
    scene.collect(egg);
    expect(scene.events('waveCleared')).toHaveLength(1);
    scene.until('waveStarted');
    expect(joust.stage(scene.state)).toBe(2);
  });

  it('bring a new layout every four, and set the player down on it', () => {
    const layouts = WAVES.map((wave) => new Scene({ wave }).state.arena.layout);
    expect(new Set(layouts).size).toBe(5);

    const scene = new Scene({ wave: 8 });
    // The next layout has lava here.
    place(scene.player, 448, 438);
    scene.nextWave().holdBack().run(300);
    expect(scene.events('arenaRebuilt')).toHaveLength(1);
    expect(scene.player).toMatchObject({ lives: 3, status: 'riding', grounded: true });
  });
});

describe('an enemy', () => {
  it('appears on the pad that announced it a second before', () => {
    const scene = new Scene();
    scene.until('announced');
    expect(scene.until('arrived')).toBe(60);
    const [{ x, y }] = scene.events('announced');
    expect(scene.state.enemies[0]).toMatchObject({ x, y });
    expect(scene.state.arena.pads).toContainEqual({ x, y: y + 18 });
  });

  it('goes to another pad when a player has moved onto its own', () => {
    const scene = new Scene();
    scene.until('announced');
    const [{ x, y }] = scene.state.arrivals;
    place(scene.player, x, y);
    scene.run(60);
    expect(scene.state.enemies).toEqual([]);
    expect(scene.spectate().run(300).state.enemies).toHaveLength(3);
  });
});

describe.each(['tuned', 'classic', 'arcade'])('clearing wave 20 of %s', (mode) => {
  const victory = () => new Scene({ mode, wave: 20 }).clearWave().run(120);

  it('wins, where wave 19 does not', () => {
    expect(joust.outcome(new Scene({ mode, wave: 19 }).nextWave().state)).toBe('unfinished');
    expect(joust.outcome(victory().state)).toBe('won');
  });

  it('stops the world until the player chooses', () => {
    const scene = victory();
    const before = joust.fingerprint(scene.state);
    scene.run(100, FLAPPING);
    expect(joust.phase(scene.state)).toBe('choosing');
    expect(joust.fingerprint(scene.state)).toEqual(before);
  });

  it('lets the player retire', () => {
    const { state } = victory().run(1, { ...NO_INPUT, buttons: RETIRE });
    expect([joust.phase(state), joust.outcome(state), joust.stage(state)]).toEqual([
      'over',
      'won',
      20,
    ]);
  });

  it('lets the player fly on, and the run stays won', () => {
    const scene = victory().run(1, { ...NO_INPUT, buttons: FLY_ON });
    expect(joust.stage(scene.nextWave().state)).toBe(22);
    scene.player.lives = 1;
    scene.drown();
    expect([joust.phase(scene.state), joust.outcome(scene.state)]).toEqual(['over', 'won']);
  });
});
