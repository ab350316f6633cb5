import { describe, expect, it } from 'vitest';
import { shareOfTimeLeft } from './queries.ts';
import { place, Scene } from './testing/scene.ts';

function withEgg(options = {}, kind = 'buzzard') {
  const scene = new Scene(options).holdBack();
  const egg = scene.unhorse(scene.dummy(kind, 0, 0));
  return { scene, egg };
}

describe('an egg', () => {
  it('falls, bounces and rests, and only then does its timer run', () => {
    const { scene, egg } = withEgg();
    scene.until('eggRested');
    expect(scene.events('eggBounced').length).toBeGreaterThan(0);
    expect(egg.y + 8).toBe(456);
    expect(shareOfTimeLeft(egg)).toBe(1);
    scene.run(150);
    expect(shareOfTimeLeft(egg)).toBe(0.5);
  });

  it.each([
    ['classic', 1, 300],
    ['classic', 4, 300],
    ['arcade', 1, 300],
    ['tuned', 1, 450],
    ['tuned', 3, 450],
    ['tuned', 4, 300],
  ])('in %s wave %d is a rider again after %d ticks at rest', (mode, wave, ticks) => {
    const { scene } = withEgg({ mode, wave });
    scene.until('eggRested');
    expect(scene.run(ticks - 1).state.enemies).toHaveLength(0);
    expect(scene.run(1).state.enemies).toHaveLength(1);
    expect(scene.state.eggs).toEqual([]);
  });

  it('breaks open, and a mount flies in from off screen to where the hatchling stands', () => {
    const { scene, egg } = withEgg();
    scene.until('hatched');
    expect(egg.stage).toBe('hatchling');
    expect(egg.mount.x).toBeGreaterThan(896);

    scene.until('mountLanded');
    expect(egg.stage).toBe('mounting');
    expect(egg.mount.x).toBeCloseTo(egg.x);
    expect(egg.mount.y).toBeCloseTo(438);

    scene.until('mounted');
    expect(scene.state.enemies[0]).toMatchObject({ x: egg.x, y: 438, facing: egg.mount.facing });
  });

  it.each([
    ['classic', 1, 'buzzard', 'knight', 2.2],
    ['classic', 1, 'knight', 'shadowLord', 3],
    ['classic', 1, 'shadowLord', 'shadowLord', 3],
    ['tuned', 3, 'buzzard', 'buzzard', 1.725],
    ['tuned', 4, 'buzzard', 'knight', 2.2],
    ['tuned', 6, 'knight', 'knight', 2.53],
    ['tuned', 7, 'knight', 'shadowLord', 3],
  ])('in %s wave %d turns a %s into a %s of speed %d', (mode, wave, kind, hatched, speed) => {
    const { scene } = withEgg({ mode, wave }, kind);
    scene.spectate().until('mounted');
    const [enemy] = scene.state.enemies;
    const speeds = Array.from({ length: 200 }, () => scene.run(1) && Math.abs(enemy.vx));
    expect(enemy.kind).toBe(hatched);
    expect(Math.max(...speeds)).toBeCloseTo(speed);
  });

  it.each([0, 250, 299])('pays 50 when collected after %d ticks at rest', (ticks) => {
    const { scene, egg } = withEgg();
    scene.until('eggRested');
    scene.run(ticks);
    place(scene.player, egg.x, 438);
    scene.run(1);
    expect(scene.player.score).toBe(150);
    expect([...scene.state.eggs, ...scene.state.enemies]).toEqual([]);
  });

  it('is not collected by the blow that makes it', () => {
    const scene = new Scene().holdBack();
    place(scene.player, 270, 100);
    scene.dummy('buzzard', 270, 110);
    expect(scene.run(5).state.eggs).toHaveLength(1);
  });

  it('burns in lava instead of resting on it', () => {
    const { scene, egg } = withEgg();
    place(egg, 40, 400);
    scene.until('eggBurned');
    expect(scene.state.eggs).toEqual([]);
    expect(scene.events('eggRested')).toEqual([]);
  });

  it.each([
    ['below', 448, 372, 0, -4],
    ['the side', 374, 340, 3, 0],
  ])('does not jump onto a ledge that it hits from %s', (_, x, y, vx, vy) => {
    const { scene, egg } = withEgg();
    scene.spectate();
    place(egg, x, y);
    Object.assign(egg, { vx, vy });
    scene.until('eggRested');
    expect(egg.y + 8).toBe(456);
  });
});

it('pays for only the first two defeats of a rider', () => {
  const { scene } = withEgg();
  for (let hatching = 0; hatching < 3; hatching++) {
    scene.until('mounted');
    scene.unhorse(scene.state.enemies[0]);
  }
  expect(scene.events('unhorsed').map(({ points }) => points)).toEqual([100, 200, 0, 0]);
  expect(scene.player.score).toBe(300);
});

describe('eggs in arcade', () => {
  function collectOne(scene, inAir = false) {
    const egg = scene.unhorse(scene.dummy('buzzard', 0, 0));
    if (!inAir) scene.until('eggBounced');
    const before = scene.player.score;
    scene.collect(egg);
    return scene.player.score - before;
  }

  it('pay 250, 500, 750 and then 1,000 in a row', () => {
    const scene = new Scene({ mode: 'arcade' }).holdBack();
    const points = Array.from({ length: 5 }, () => collectOne(scene));
    expect(points).toEqual([250, 500, 750, 1000, 1000]);
  });

  it('pay 500 more when caught in the air, which the other modes do not', () => {
    expect(collectOne(new Scene({ mode: 'arcade' }).holdBack(), true)).toBe(750);
    expect(collectOne(new Scene({ mode: 'tuned' }).holdBack(), true)).toBe(50);
  });

  it('start from 250 again after a death, and in a new wave', () => {
    const scene = new Scene({ mode: 'arcade' }).holdBack();
    collectOne(scene);
    scene.drown().until('playerArrived');
    expect(collectOne(scene)).toBe(250);
    expect(collectOne(scene.nextWave().holdBack())).toBe(250);
  });
});
