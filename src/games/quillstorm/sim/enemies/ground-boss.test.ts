import { describe, expect, it } from 'vitest';
import { feetOf } from '../physics.ts';
import { addBoss } from '../testing/bosses.ts';
import { protect, range, scene, stand } from '../testing/scene.ts';
import {
  beginningsOf,
  measureSpeed,
  nextEvent,
  play,
  playUntil,
  SECOND,
  ticksUntil,
  trace,
} from '../testing/script.ts';

const LEDGE = { left: 560, right: 880, y: 635 };

function stalking(phase: number) {
  const state = protect(scene({ x: 300 }));
  const boss = Object.assign(addBoss(state, 'groundBoss', phase, 1000), { specialTicks: Infinity });
  play(state, 12 * SECOND);
  const gaps = trace(state, 9 * SECOND, () => Math.abs(boss.x - 300));
  const paces = trace(state, 9 * SECOND, () => Math.abs(boss.x - boss.previousX) * SECOND);
  return {
    nearest: Math.min(...gaps),
    farthest: Math.max(...gaps),
    pace: paces.sort((a, b) => a - b)[270],
  };
}

describe('the ground boss', () => {
  it('keeps its distance in phase 1, and strafes nearer and faster in phase 2', () => {
    const [first, second] = [stalking(1), stalking(2)];
    expect(first.nearest).toBeGreaterThan(200);
    expect(first.pace).toBeGreaterThan(0);
    expect(second.nearest).toBeGreaterThan(100);
    expect(second.farthest).toBeLessThan(first.farthest);
    expect(second.pace).toBeGreaterThan(first.pace);
  });

  it('hunts the player down in phase 3', () => {
    expect(stalking(3).farthest).toBeLessThan(50);
  });

  it('jumps up to a player on a platform, and does not back off it again', () => {
    const state = protect(scene({ platforms: [LEDGE] }));
    stand(state, state.player, 1, 720);
    const boss = Object.assign(addBoss(state, 'groundBoss', 1, 1200), { specialTicks: Infinity });
    playUntil(state, () => boss.surface === 1);
    expect(new Set(trace(state, 20 * SECOND, () => feetOf(boss)))).toEqual(new Set([635]));
  });
});

describe('its charge', () => {
  it('follows half a second of wind-up, at 350 px/s, for 30 damage', () => {
    const state = protect(scene());
    const boss = addBoss(state, 'groundBoss', 1, 1050);
    playUntil(state, () => boss.action === 'windUp');
    expect(ticksUntil(state, () => boss.action === 'charge')).toBe(30);
    expect(measureSpeed(state, boss)).toBeCloseTo(350);

    state.shots.length = 0;
    state.player.invincibleTicks = 0;
    expect(nextEvent(state, 'hurt').amount).toBe(30);
  });

  it('keeps the direction of its wind-up', () => {
    const state = protect(scene());
    const boss = addBoss(state, 'groundBoss', 1, 1050);
    playUntil(state, () => boss.action === 'windUp');
    const start = boss.x;
    state.player.x = 1400;
    playUntil(state, () => boss.action === 'move');
    expect(boss.x).toBeLessThan(start - 300);
  });

  it('is twice as likely in phase 3', () => {
    const [first, second, third] = [1, 2, 3].map((phase) => {
      const state = protect(scene());
      const boss = addBoss(state, 'groundBoss', phase, 1050);
      // Each tick is made one of its moments of decision.
      return range(1, 4000).filter(() => {
        Object.assign(boss, { action: 'move', specialTicks: 0, reloadTicks: 100, x: 1050 });
        return beginningsOf(play(state, 1), 'windUp').length > 0;
      }).length;
    });
    expect(Math.abs(second / first - 1)).toBeLessThan(0.15);
    expect(Math.abs(third / first - 2)).toBeLessThan(0.25);
  });

  it('is not wasted on a player who is on another level', () => {
    const state = protect(scene({ platforms: [LEDGE] }));
    stand(state, state.player, 1, 720);
    Object.assign(addBoss(state, 'groundBoss', 3, 1200), { speedScale: 0 });
    expect(beginningsOf(play(state, 30 * SECOND), 'windUp')).toEqual([]);
  });
});
