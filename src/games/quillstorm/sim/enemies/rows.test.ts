import { describe, expect, it } from 'vitest';
import { addEnemy, addIdle, PLENTY, protect, scene } from '../testing/scene.ts';
import {
  barrage,
  fire,
  measureSpeed,
  nextEvent,
  play,
  playUntil,
  SECOND,
} from '../testing/script.ts';

describe.each([
  { kind: 'scurrier', health: 30, damage: 10, speed: 120, points: 10 },
  { kind: 'spitter', health: 25, damage: 15, speed: 60, points: 20 },
  { kind: 'swooper', health: 15, damage: 20, speed: 200, points: 25 },
  { kind: 'shellback', health: 80, damage: 15, speed: 50, points: 40 },
  { kind: 'burrower', health: 50, damage: 20, speed: 90, points: 35 },
  { kind: 'splitter', health: 60, damage: 12, speed: 80, points: 30 },
  { kind: 'splitling', health: 20, damage: 8, speed: 160, points: 10 },
  { kind: 'healer', health: 35, damage: 5, speed: 70, points: 50 },
  { kind: 'groundBoss', health: 300, damage: 30, speed: 100, points: 500 },
  { kind: 'flyingBoss', health: 250, damage: 35, speed: 150, points: 600 },
] as const)('an unscaled $kind', ({ kind, health, damage, speed, points }) => {
  it(`dies of ${health} damage, for ${points} points`, () => {
    const state = protect(scene({ x: 700 }));
    // It faces away, so that a shell does not count.
    const enemy = Object.assign(addIdle(state, kind, 600), { facing: -1, turnTicks: -Infinity });
    playUntil(state, () => enemy.health === 0, barrage(state, fire(Math.PI)));
    expect(state.tally.damageDealt).toBe(health);
    expect(state.score).toBe(points);
  });

  it(`deals ${damage} on contact`, () => {
    const state = scene();
    addIdle(state, kind, 720);
    expect(nextEvent(state, 'hurt').amount).toBe(damage);
  });

  it(`comes at ${speed} px/s`, () => {
    const state = scene({ x: 100 });
    state.player.health = PLENTY;
    const enemy = addEnemy(state, kind, 1380);
    playUntil(state, () => enemy.action === 'move');
    play(state, SECOND / 4);
    expect(measureSpeed(state, enemy)).toBeCloseTo(speed);
    expect(enemy.x).toBeLessThan(1380);
  });
});
