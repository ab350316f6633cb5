import { describe, expect, it } from 'vitest';
import { addBoss } from '../testing/bosses.ts';
import { EYE_Y, protect, scene } from '../testing/scene.ts';
import {
  LEFT,
  measureSpeed,
  nextEvent,
  play,
  playUntil,
  SECOND,
  ticksUntil,
} from '../testing/script.ts';

const ROOF = { left: 0, right: 1440, y: 635 };

function ticksBetweenDives(phase: number) {
  const state = protect(scene());
  const boss = addBoss(state, 'flyingBoss', phase, 900);
  playUntil(state, () => boss.action === 'dive');
  playUntil(state, () => boss.action === 'move');
  return ticksUntil(state, () => boss.action === 'windUp');
}

describe('the flying boss', () => {
  it('hovers 180 px above the player, through any platform', () => {
    const state = protect(scene({ platforms: [{ ...ROOF, y: 405 }] }));
    const boss = Object.assign(addBoss(state, 'flyingBoss', 1, 900), {
      y: 150,
      specialTicks: Infinity,
    });
    play(state, 12 * SECOND);
    expect(boss.y).toBeCloseTo(EYE_Y - 180, 0);
  });

  it('dives after half a second of wind-up, at 500 px/s, through a platform, for 35', () => {
    const state = protect(scene({ platforms: [ROOF] }));
    const boss = addBoss(state, 'flyingBoss', 1, 900);
    playUntil(state, () => boss.action === 'windUp');
    expect(ticksUntil(state, () => boss.action === 'dive')).toBe(30);
    expect(measureSpeed(state, boss)).toBeCloseTo(500);

    state.shots.length = 0;
    state.player.invincibleTicks = 0;
    expect(nextEvent(state, 'hurt').amount).toBe(35);
  });

  it('misses a player who runs from the wind-up', () => {
    const state = protect(scene());
    const boss = addBoss(state, 'flyingBoss', 1, 900);
    playUntil(state, () => boss.action === 'windUp');
    state.shots.length = 0;
    state.player.invincibleTicks = 0;
    playUntil(state, () => boss.action === 'move', LEFT);
    expect(state.player.health).toBe(100);
  });

  it('rests five seconds between dives, and less in each later phase', () => {
    const [first, second, third] = [1, 2, 3].map(ticksBetweenDives);
    expect(first).toBe(5 * SECOND);
    expect(second).toBeLessThan(first);
    expect(third).toBeLessThan(second);
  });
});
