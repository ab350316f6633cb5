import { describe, expect, it } from 'vitest';
import { feetOf } from '../physics.ts';
import { ALL_ARENAS, hidingPlaces, sceneIn } from '../testing/places.ts';
import { addEnemy, damageTo, protect, scene, stand } from '../testing/scene.ts';
import {
  beginningsOf,
  eventsOf,
  FIRE_RIGHT,
  LEFT,
  measureSpeed,
  nextEvent,
  play,
  playUntil,
  SECOND,
  ticksUntil,
  trace,
} from '../testing/script.ts';

function burrowerAt(action: string) {
  const state = scene({ x: 300 });
  const burrower = addEnemy(state, 'burrower', 1400);
  playUntil(state, () => burrower.action === action);
  return { state, burrower };
}

describe('a burrower', () => {
  it('spends 4 s above and 3 s below, the last 600 ms of them with a warning', () => {
    const state = protect(scene());
    const burrower = addEnemy(state, 'burrower', 100);
    const cycle = ['burrowed', 'warning', 'move', 'burrowed'];
    const lengths = cycle.map((action) => ticksUntil(state, () => burrower.action === action));
    expect(lengths).toEqual([240, 144, 36, 240]);
  });

  it('tunnels toward the player at 1.5× its speed', () => {
    const { state, burrower } = burrowerAt('burrowed');
    expect(measureSpeed(state, burrower)).toBeCloseTo(135);
    expect(burrower.x).toBeLessThan(burrower.previousX);
  });

  it('does not tunnel off a platform into the air', () => {
    const state = scene({ x: 100, platforms: [{ left: 600, right: 840, y: 520 }] });
    const burrower = Object.assign(addEnemy(state, 'burrower', 720, 505), { actionTicks: 238 });
    playUntil(state, () => burrower.action === 'burrowed');
    expect(new Set(trace(state, 2 * SECOND, () => feetOf(burrower)))).toEqual(new Set([520]));
  });

  it.each(['burrowed', 'warning'])('neither hurts nor is hurt while %s', (action) => {
    const { state, burrower } = burrowerAt(action);
    state.player.x = burrower.x - 10;
    const log = play(state, 10, FIRE_RIGHT);
    expect(eventsOf(log, 'fired')).toHaveLength(1);
    expect(damageTo(burrower)).toBe(0);
    expect(state.player.health).toBe(100);
  });

  it('surfaces on the spot of its warning, wherever the player goes', () => {
    const { state, burrower } = burrowerAt('warning');
    const { x, y } = burrower;
    expect(nextEvent(state, 'surfaced', LEFT)).toMatchObject({ x, y, radius: 60 });
  });

  it.each([
    [59, 80],
    [61, 100],
  ])("surfacing %i px from the edge of the player's body leaves %i health", (gap, health) => {
    const { state, burrower } = burrowerAt('warning');
    state.player.x = burrower.x + gap + 20;
    nextEvent(state, 'surfaced');
    expect(state.player.health).toBe(health);
  });

  it('picks either side', () => {
    const state = protect(scene());
    addEnemy(state, 'burrower', 100);
    const spots = beginningsOf(play(state, 100 * SECOND), 'warning');
    expect(new Set(spots.map(({ x }) => Math.sign(x - 720)))).toEqual(new Set([-1, 1]));
  });

  it.each(ALL_ARENAS)("comes up on the player's level, 50–90 px off, all over $name", (arena) => {
    const state = protect(sceneIn(arena));
    const burrower = addEnemy(state, 'burrower', 720);
    for (const { surface, x } of hidingPlaces(state)) {
      stand(state, state.player, surface, x);
      nextEvent(state, 'surfaced');
      expect(feetOf(burrower)).toBe(feetOf(state.player));
      expect(Math.abs(Math.abs(burrower.x - x) - 70)).toBeLessThanOrEqual(20);
    }
  });
});
