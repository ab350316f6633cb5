import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../engine/input.ts';
import { FLAPPING, LEFT, place, RIGHT, Scene, tapping } from './testing/scene.ts';

function airborne(mode = 'classic', x = 270, y = 100) {
  const scene = new Scene({ mode }).holdBack();
  place(scene.player, x, y);
  return scene;
}

describe.each(['classic', 'tuned', 'arcade'])('flight in %s', (mode) => {
  it('falls 0.28 faster each tick, up to 5', () => {
    const scene = airborne(mode);
    expect(scene.run(1).player.vy).toBeCloseTo(0.28);
    expect(scene.run(9).player.vy).toBeCloseTo(2.8);
    const { y } = scene.run(20).player;
    expect(scene.run(1).player.y - y).toBeCloseTo(5);
  });

  it('flaps to 4.8 upward, whatever the speed was', () => {
    const scene = airborne(mode).run(30);
    const { y } = scene.player;
    expect(scene.run(1, FLAPPING).player.y - y).toBeCloseTo(-4.8);
    expect(scene.run(1).run(1, FLAPPING).player.vy).toBe(-4.8);
  });

  it('gains 0.4 a tick across, up to 3.5', () => {
    const scene = airborne(mode);
    expect(scene.run(1, RIGHT).player.vx).toBeCloseTo(0.4);
    expect(scene.run(4, RIGHT).player.vx).toBeCloseTo(2);
    expect(scene.run(5, RIGHT).player.vx).toBe(3.5);
    expect(scene.run(20, LEFT).player.vx).toBe(-3.5);
  });

  it('keeps 0.92 of its speed each tick with no direction held', () => {
    const scene = airborne(mode).run(10, RIGHT);
    expect(scene.run(1).player.vx).toBeCloseTo(3.22);
    expect(scene.run(1).player.vx).toBeCloseTo(2.9624);
  });
});

describe('flapping', () => {
  it('happens once however long the button is held', () => {
    const scene = new Scene().holdBack().run(300, FLAPPING);
    expect(scene.events('flapped')).toHaveLength(1);
    expect(scene.player.y).toBe(438);
  });

  it('never lifts a player through the ceiling, which pushes back', () => {
    const scene = airborne();
    scene.until('bumped', tapping(2));
    expect(scene.player.vy).toBeGreaterThan(0);
    for (let tap = 0; tap < 100; tap++) {
      expect(scene.run(1).run(1, FLAPPING).player.y - 18).toBeGreaterThanOrEqual(32);
    }
  });

  it('hovers at under two taps a second, and climbs the cavern in two seconds at six', () => {
    const hovering = airborne('classic', 270, 300).run(350, tapping(35));
    expect(Math.abs(hovering.player.y - 300)).toBeLessThan(20);
    expect(new Scene().holdBack().until('bumped', tapping(10))).toBeLessThan(120);
  });
});

describe('the world', () => {
  it.each([
    [890, RIGHT, 1],
    [6, LEFT, 895],
  ])('wraps from x = %d without a jump in the drawn path', (x, input, expected) => {
    const scene = airborne('classic', x);
    scene.player.vx = 3.5 * input.moveX;
    scene.run(2, input);
    expect(scene.player.x).toBeCloseTo(expected);
    expect(scene.player.x - scene.player.previousX).toBeCloseTo(3.5 * input.moveX);
  });

  it('has ledges that are solid from above, below and the side', () => {
    const above = airborne('classic', 448, 150);
    above.until('landed');
    expect(above.player.y + 18).toBe(208);

    const below = airborne('classic', 448, 260);
    below.until('bumped', FLAPPING);
    expect(below.player.y - 18).toBe(224);

    const beside = airborne('classic', 300, 210);
    beside.until('bumped', RIGHT);
    expect(beside.player.x + 14).toBe(320);
    expect(beside.player.vx).toBeLessThan(0);
  });

  it('carries a runner across the wrap on a ledge that spans it', () => {
    const scene = airborne('classic', 850, 294).run(30, RIGHT);
    expect(scene.player).toMatchObject({ y: 294, grounded: true });
    expect(scene.player.x).toBeLessThan(100);
  });

  it('lifts feet that just catch a corner onto the ledge', () => {
    const scene = airborne('classic', 306, 193).run(2, RIGHT);
    expect(scene.player).toMatchObject({ y: 190, grounded: true });
  });

  it('has lava that kills', () => {
    const scene = airborne('classic', 40, 400);
    scene.until('died');
    expect(scene.player).toMatchObject({ lives: 2, lastDeath: 'lava' });
  });

  it.each([1, 5, 9, 13, 17])('lets a player land on every ledge of wave %d', (wave) => {
    for (const ledge of new Scene({ wave }).state.arena.ledges) {
      const scene = new Scene({ wave }).holdBack();
      const top = ledge.y - ledge.height / 2;
      place(scene.player, ledge.x, top - 50);
      scene.until('landed');
      expect(scene.player.y + 18).toBe(top);
      // There is also room for a whole flap above it.
      scene.until('landed', (tick) => (tick === 0 ? FLAPPING : NO_INPUT));
      expect(scene.events('bumped')).toEqual([]);
    }
  });

  it.each([1, 5, 9, 13, 17])('has every pad of wave %d on a ledge that lasts', (wave) => {
    const { pads, ledges } = new Scene({ wave }).state.arena;
    for (const pad of pads) {
      const scene = new Scene({ wave }).holdBack();
      scene.state.arena.ledges.splice(0, Infinity, ...ledges.filter((ledge) => !ledge.brittle));
      place(scene.player, pad.x, pad.y - 18);
      expect(scene.run(5).player.y).toBe(pad.y - 18);
    }
  });
});

it('tells standing, running, skidding, flapping and gliding apart', () => {
  const scene = new Scene().holdBack();
  expect(scene.run(1).player.pose).toBe('stand');
  expect(scene.run(12, RIGHT).player.pose).toBe('run');
  expect(scene.run(1, LEFT).player.pose).toBe('skid');
  expect(scene.run(20, LEFT).player.pose).toBe('run');
  expect(scene.run(1, FLAPPING).player.pose).toBe('flap');
  expect(scene.run(12).player.pose).toBe('glide');
  expect(scene.events('skidded')).toHaveLength(1);
});
