import { describe, expect, it } from 'vitest';
import { launchQuill } from '../quill-launch.ts';
import { addEnemy, addIdle, damageTo, scene, stand } from '../testing/scene.ts';
import {
  beginningsOf,
  eventsOf,
  fire,
  measureSpeed,
  nextEvent,
  play,
  playUntil,
  SECOND,
  shootOnce,
  ticksUntil,
} from '../testing/script.ts';

describe.each([
  ['left', 100, -1],
  ['right', 1300, 1],
])('the shell of one that faces %s', (_, playerX, facing) => {
  it.each([
    [0, 0],
    [44, 0],
    [-44, 0],
    [46, 10],
    [-46, 10],
    [90, 10],
    [180, 10],
  ])('lets a quill from %i° off its nose deal %i', (degrees, damage) => {
    const state = scene({ x: playerX, platforms: [{ left: 600, right: 840, y: 400 }] });
    const shellback = addIdle(state, 'shellback', 720, 382.5);
    const dx = facing * Math.cos((degrees * Math.PI) / 180);
    const dy = -Math.sin((degrees * Math.PI) / 180);
    const from = { x: shellback.x + 100 * dx, y: shellback.y + 100 * dy };
    launchQuill(state, 'player', from, Math.atan2(-dy, -dx), 10);
    const log = play(state, 20);
    expect(damageTo(shellback)).toBe(damage);
    expect(eventsOf(log, 'blocked')).toHaveLength(damage === 0 ? 1 : 0);
  });
});

describe('a shellback', () => {
  it('stops even a piercing quill with its shell', () => {
    const state = scene({ upgrades: ['Impaling Quills'] });
    const enemies = [addIdle(state, 'shellback', 900), addIdle(state, 'scurrier', 1000)];
    shootOnce(state);
    expect(enemies.map(damageTo)).toEqual([0, 0]);
  });

  it('needs 0.6 s to turn, so that getting behind it works', () => {
    const state = scene();
    const shellback = addEnemy(state, 'shellback', 900);
    play(state, 5);
    state.player.x = 1000;
    const start = state.clock;
    shootOnce(state, fire(Math.PI));
    expect(damageTo(shellback)).toBe(10);
    playUntil(state, () => shellback.facing === 1);
    expect(state.clock - start).toBe(36);
  });
});

describe('a roll', () => {
  function rolling(away: number) {
    const state = scene();
    const shellback = Object.assign(addEnemy(state, 'shellback', 720 + away), { specialTicks: 0 });
    playUntil(state, () => shellback.action === 'roll');
    return { state, shellback };
  }

  it.each([
    [95, 0],
    [105, 1],
    [395, 1],
    [405, 0],
  ])('from %i px away begins %i times', (away, rolls) => {
    const state = scene();
    Object.assign(addIdle(state, 'shellback', 720 + away), { specialTicks: 0 });
    expect(beginningsOf(play(state, 2 * SECOND), 'roll')).toHaveLength(rolls);
  });

  it('is not wasted on a player who stands higher', () => {
    const state = scene({ platforms: [{ left: 600, right: 840, y: 635 }] });
    stand(state, state.player, 1, 720);
    Object.assign(addIdle(state, 'shellback', 1000), { specialTicks: 0 });
    expect(beginningsOf(play(state, 2 * SECOND), 'roll')).toEqual([]);
  });

  it('goes toward the player at 100 px/s for two seconds', () => {
    const { state, shellback } = rolling(390);
    const start = shellback.x;
    expect(measureSpeed(state, shellback)).toBeCloseTo(100);
    expect(1 + ticksUntil(state, () => shellback.action !== 'roll')).toBe(2 * SECOND);
    expect(shellback.x).toBeCloseTo(start - 200);
  });

  it('is wound up again six seconds after it ends', () => {
    const state = scene();
    const shellback = Object.assign(addIdle(state, 'shellback', 1000), { specialTicks: 0 });
    playUntil(state, () => shellback.action === 'roll');
    playUntil(state, () => shellback.action === 'move');
    expect(ticksUntil(state, () => shellback.action === 'windUp')).toBe(6 * SECOND);
  });

  it('cannot be hurt, even from behind', () => {
    const { state, shellback } = rolling(300);
    state.player.x = 1200;
    expect(eventsOf(shootOnce(state, fire(Math.PI)), 'blocked')).toHaveLength(1);
    expect(damageTo(shellback)).toBe(0);
  });

  it('deals 20, and throws the player back', () => {
    const { state } = rolling(150);
    expect(nextEvent(state, 'hurt')).toMatchObject({ amount: 20, knockedBack: true });
    play(state, SECOND);
    expect(state.player.x).toBeLessThan(720 - 100);
  });
});
