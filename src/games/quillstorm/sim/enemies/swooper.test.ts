import { describe, expect, it } from 'vitest';
import { distance } from '../../../../engine/collision.ts';
import { feetOf } from '../physics.ts';
import { addEnemy, EYE_Y, protect, range, scene, stand } from '../testing/scene.ts';
import {
  beginningsOf,
  LEFT,
  measureSpeed,
  nextEvent,
  play,
  playUntil,
  SECOND,
  tick,
  trace,
} from '../testing/script.ts';

const ROOF = { left: 400, right: 1040, y: 635 };

describe('a hovering swooper', () => {
  it('patrols 150 px above the player and 150 px to each side', () => {
    const state = scene();
    const swooper = Object.assign(addEnemy(state, 'swooper', 300, 200), { specialTicks: Infinity });
    play(state, 8 * SECOND);
    const xs = trace(state, 6 * SECOND, () => swooper.x - 720);
    expect(swooper.y).toBeCloseTo(EYE_Y - 150, 0);
    expect(Math.abs(Math.min(...xs) + 150)).toBeLessThan(15);
    expect(Math.abs(Math.max(...xs) - 150)).toBeLessThan(15);
  });

  it('sinks through platforms', () => {
    const state = scene({ platforms: [{ left: 0, right: 1440, y: 405 }] });
    const swooper = Object.assign(addEnemy(state, 'swooper', 720, 200), { specialTicks: Infinity });
    play(state, 8 * SECOND);
    expect(swooper.y).toBeGreaterThan(560);
  });

  it('passes another that patrols the other way', () => {
    const state = scene();
    const [left, right] = [-1, 1].map((side) =>
      Object.assign(addEnemy(state, 'swooper', 720 + side * 100, 575), {
        specialTicks: Infinity,
        side: -side,
      }),
    );
    play(state, SECOND);
    expect(left.x - right.x).toBeGreaterThan(150);
  });
});

describe('a diving swooper', () => {
  it('winds up, and comes at 400 px/s for 20 damage', () => {
    const state = scene();
    const swooper = addEnemy(state, 'swooper', 600, 575);
    playUntil(state, () => swooper.action === 'windUp');
    playUntil(state, () => swooper.action === 'dive');
    expect(measureSpeed(state, swooper)).toBeCloseTo(400);
    expect(nextEvent(state, 'hurt').amount).toBe(20);
  });

  it('is dodged by moving', () => {
    const state = scene();
    const swooper = addEnemy(state, 'swooper', 600, 575);
    playUntil(state, () => swooper.action === 'windUp');
    playUntil(state, () => swooper.action === 'move', LEFT);
    expect(state.player.health).toBe(100);
  });

  it('comes from various angles', () => {
    const state = protect(scene());
    addEnemy(state, 'swooper', 600, 575);
    const offsets = beginningsOf(play(state, 120 * SECOND), 'dive').map(({ x }) => x - 720);
    expect(offsets.some((offset) => offset < -80)).toBe(true);
    expect(offsets.some((offset) => Math.abs(offset) < 50)).toBe(true);
    expect(offsets.some((offset) => offset > 80)).toBe(true);
  });

  it('gets under a platform to a player who shelters there', () => {
    const state = scene({ platforms: [ROOF] });
    const swooper = addEnemy(state, 'swooper', 720, 300);
    nextEvent(state, 'hurt');
    expect(swooper.action).toBe('dive');
  });

  it('leaves a player who shelters by a wall room to see it coming', () => {
    for (const seed of range(1, 10)) {
      const state = protect(scene({ seed, x: 90, platforms: [{ ...ROOF, left: 0 }] }));
      addEnemy(state, 'swooper', 60, 575);
      for (const start of beginningsOf(play(state, 20 * SECOND), 'dive')) {
        expect(distance(start, state.player)).toBeGreaterThan(120);
      }
    }
  });

  it('is stopped by a platform, and recovers upward at once', () => {
    const state = protect(scene({ platforms: [ROOF] }));
    stand(state, state.player, 1, 720);
    const swooper = addEnemy(state, 'swooper', 720, 460);
    playUntil(state, () => swooper.action === 'recover');
    expect(feetOf(swooper)).toBe(635);
    tick(state);
    expect(feetOf(swooper)).toBeLessThan(635);
  });
});
