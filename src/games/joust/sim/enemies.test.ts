import { describe, expect, it } from 'vitest';
import { TUNED_RULES } from '../rules/v2/index.ts';
import { place, Scene, tapping } from './testing/scene.ts';

const KINDS = ['buzzard', 'knight', 'shadowLord'];
const LAYOUTS = [
  ...[1, 5, 9, 13, 17].map((wave) => ({ set: 'classic-1', wave })),
  ...[1, 6, 11, 16].map((wave) => ({ set: 'tuned-2', wave, rules: TUNED_RULES })),
];

/** Runs with the player pinned to a spot as a lure that nothing can touch. */
function lure(scene, x, y, ticks, watch) {
  scene.player.width = -Infinity;
  for (let tick = 0; tick < ticks; tick++) {
    place(scene.player, x, y);
    scene.run(1);
    if (watch(tick)) return true;
  }
  return false;
}

function openSky(seed) {
  const scene = new Scene({ seed }).holdBack();
  const { ledges } = scene.state.arena;
  ledges.splice(0, Infinity, ...ledges.filter(({ kind }) => kind === 'ground'));
  return scene;
}

it.each([
  ['classic', 1, 'buzzard', 1.5, 50],
  ['classic', 3, 'knight', 2.2, 35],
  ['classic', 5, 'shadowLord', 3, 25],
  ['arcade', 1, 'buzzard', 1.5, 50],
  ['arcade', 3, 'knight', 2.2, 35],
  ['arcade', 6, 'shadowLord', 3, 25],
  ['tuned', 1, 'buzzard', 1.5, 65],
  ['tuned', 2, 'buzzard', 1.5, 50],
  ['tuned', 4, 'knight', 2.2, 35],
  ['tuned', 7, 'shadowLord', 3, 25],
])('in %s wave %d a %s flies at %d and decides every %d ticks', (mode, wave, kind, speed, gap) => {
  const scene = new Scene({ mode, wave }).holdBack().spectate();
  const enemy = scene.enemy(kind, 448, 100);
  const decisions = [];
  let topSpeed = 0;
  for (let tick = 0; tick < 1000; tick++) {
    // Nothing else draws random numbers here.
    const { words } = scene.state.random;
    if (scene.run(1).state.random.words !== words) decisions.push(tick);
    topSpeed = Math.max(topSpeed, Math.abs(enemy.x - enemy.previousX));
  }
  expect(topSpeed).toBeCloseTo(speed);
  expect(decisions.slice(0, 5)).toEqual([0, gap, 2 * gap, 3 * gap, 4 * gap]);
});

it('flaps in bursts of at most four, so that slower deciders climb more slowly', () => {
  const climbs = [
    ['tuned', 'buzzard', 65],
    ['classic', 'buzzard', 50],
    ['classic', 'knight', 35],
    ['classic', 'shadowLord', 25],
  ].map(([mode, kind, interval]) => {
    const scene = new Scene({ mode }).holdBack().spectate();
    const enemy = scene.enemy(kind, 260, 438);
    for (let tick = 0; tick < 75; tick++) {
      if (tick === interval) expect(scene.events('flapped').length).toBeLessThanOrEqual(4);
      Object.assign(enemy, { x: 260, wantedY: 0 });
      scene.run(1);
    }
    return 438 - enemy.y;
  });
  expect(climbs[0]).toBeGreaterThan(100);
  expect(climbs).toEqual(climbs.toSorted((a, b) => a - b));
});

describe('the three kinds', () => {
  /** Averages over a long flight with the player hovering at (448, 300). */
  function habits(kind) {
    const scene = openSky(1);
    const enemy = scene.enemy(kind, 100, 300);
    const ticks = 12_000;
    const shares = { near: 0, level: 0, wellAbove: 0 };
    lure(scene, 448, 300, ticks, () => {
      if (Math.abs(enemy.x - 448) < 180) shares.near += 1 / ticks;
      if (Math.abs(enemy.y - 300) < 50) shares.level += 1 / ticks;
      if (enemy.y < 230) shares.wellAbove += 1 / ticks;
    });
    return shares;
  }

  it('include a Buzzard Rider that wanders', () => {
    const { near, level } = habits('buzzard');
    expect(near).toBeLessThan(0.55);
    expect(level).toBeLessThan(0.4);
  });

  it('include a Knight that pursues at the height of the player', () => {
    const { near, level, wellAbove } = habits('knight');
    expect(near).toBeGreaterThan(0.8);
    expect(level).toBeGreaterThan(0.9);
    expect(wellAbove).toBeLessThan(0.05);
  });

  it('include a Shadow Lord that climbs over the player and swoops', () => {
    const scene = openSky(1);
    const enemy = scene.enemy('shadowLord', 100, 400);
    expect(lure(scene, 448, 300, 300, () => enemy.y < 230)).toBe(true);
    expect(lure(scene, 448, 300, 300, () => enemy.y > 320)).toBe(true);
    expect(habits('shadowLord').wellAbove).toBeGreaterThan(0.15);
  });

  it.each(['knight', 'shadowLord'])(
    'include a %s that takes the short way, by the wrap',
    (kind) => {
      const scene = openSky(2);
      const enemy = scene.enemy(kind, 120, 200, 1);
      expect(lure(scene, 780, 200, 300, () => enemy.x > 800)).toBe(true);
      expect(enemy.vx).toBeLessThan(0);
    },
  );
});

describe.each(KINDS)('a %s', (kind) => {
  it.each(LAYOUTS)(
    'gets from the ground to above the top ledge of wave $wave in $set',
    (setting) => {
      const scene = new Scene(setting).holdBack();
      const [top] = scene.state.arena.ledges.toSorted((a, b) => a.y - b.y);
      const standingY = top.y - 8 - 18;
      const enemy = scene.enemy(kind, scene.player.x, 438);
      const isThere = () => enemy.y <= standingY && Math.abs(enemy.x - top.x) < top.width / 2;
      expect(lure(scene, top.x, standingY, kind === 'buzzard' ? 30_000 : 1200, isThere)).toBe(true);
    },
  );

  it.each(LAYOUTS)('is not lured or jostled into the lava of wave $wave in $set', (setting) => {
    const scene = new Scene(setting).holdBack();
    for (let count = 0; count < 8; count++) scene.enemy(kind, 50 + count * 100, 70);
    lure(scene, 10, 455, 5000, () => false);
    expect(scene.state.enemies).toHaveLength(8);
  });
});

it.each(LAYOUTS)('leaves no ledge of wave $wave in $set safe to stand on', (setting) => {
  for (const ledge of new Scene(setting).state.arena.ledges) {
    const scene = new Scene(setting).holdBack();
    const y = ledge.y - ledge.height / 2 - 18;
    const enemy = scene.enemy('knight', (ledge.x + 400) % 896, 70);
    const isOnTop = () => Math.abs(enemy.x - ledge.x) < 28 && enemy.y < y - 4 && enemy.y > y - 36;
    expect(lure(scene, ledge.x, y, 3000, isOnTop)).toBe(true);
  }
});

describe('the ceiling', () => {
  describe.each([
    ['tuned-1', { mode: 'tuned' }],
    ['tuned-2', { rules: TUNED_RULES }],
    ['classic-1', {}],
  ])('in %s', (_, setting) => {
    it.each([6, 7, 8])('is no refuge for a player who taps every %d ticks', (gap) => {
      for (const moveX of [0, 1]) {
        const scene = new Scene({ ...setting, wave: 19 });
        place(scene.player, 300, 60);
        expect(scene.until('died', tapping(gap, moveX))).toBeLessThan(3600);
        expect(scene.events('died')).toMatchObject([{ cause: 'shadowLord' }]);
        expect(scene.events('died')[0].y).toBeLessThan(80);
      }
    });
  });

  /** The highest that an enemy gets while the player is held at a height. */
  function highest(scene, enemy, playerY, ticks) {
    let top = Infinity;
    lure(scene, 448, playerY, ticks, () => {
      top = Math.min(top, enemy.y);
    });
    return top;
  }

  it('is contested only after three seconds, and only while the player stays', () => {
    const scene = openSky(1);
    const lord = scene.enemy('shadowLord', 200, 120);
    expect(highest(scene, lord, 52, 175)).toBeGreaterThan(60);
    expect(highest(scene, lord, 52, 200)).toBe(50);
    highest(scene, lord, 120, 180);
    expect(highest(scene, lord, 120, 600)).toBeGreaterThan(60);
  });

  it.each(['buzzard', 'knight'])('is left alone by a %s', (kind) => {
    const scene = openSky(1);
    expect(highest(scene, scene.enemy(kind, 200, 120), 52, 900)).toBeGreaterThan(60);
  });
});
