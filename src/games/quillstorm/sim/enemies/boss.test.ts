import { describe, expect, it } from 'vitest';
import type { EnemyKind } from '../../rules/enemies.ts';
import { addBoss } from '../testing/bosses.ts';
import { addIdle, damageTo, protect, scene, times } from '../testing/scene.ts';
import {
  barrage,
  eventsOf,
  fireAt,
  gapsBetween,
  measureSpeed,
  nextEvent,
  play,
  playUntil,
  SECOND,
  shootOnce,
} from '../testing/script.ts';

describe.each([
  { kind: 'groundBoss', phase: 1, seconds: 1.8, shots: 1, speed: 400 },
  { kind: 'groundBoss', phase: 2, seconds: 1.2, shots: 3, speed: 400 },
  { kind: 'groundBoss', phase: 3, seconds: 0.6, shots: 3, speed: 400 },
  { kind: 'flyingBoss', phase: 1, seconds: 2, shots: 1, speed: 350 },
  { kind: 'flyingBoss', phase: 2, seconds: 1.4, shots: 2, speed: 350 },
  { kind: 'flyingBoss', phase: 3, seconds: 0.7, shots: 3, speed: 350 },
] as const)('the $kind in phase $phase', ({ kind, phase, seconds, shots, speed }) => {
  function gunner() {
    const state = protect(scene({ x: 200 }));
    Object.assign(addBoss(state, kind, phase, 900), { speedScale: 0, specialTicks: Infinity });
    state.shots.length = 0;
    return state;
  }

  it(`fires every ${seconds} s`, () => {
    const gaps = gapsBetween(eventsOf(play(gunner(), 8 * SECOND), 'enemyFired'));
    expect(new Set(gaps)).toEqual(new Set([Math.round(seconds * SECOND)]));
  });

  it(`fires a spread of ${shots} at ${speed} px/s`, () => {
    const state = gunner();
    nextEvent(state, 'enemyFired');
    expect(new Set(state.shots.map(({ y }) => y)).size).toBe(shots);
    expect(measureSpeed(state, state.shots[0])).toBeCloseTo(speed);
  });

  it('hits a still player for 15', () => {
    const state = gunner();
    state.player.invincibleTicks = 0;
    expect(nextEvent(state, 'hurt').amount).toBe(15);
  });
});

describe.each([
  ['groundBoss', 300],
  ['flyingBoss', 250],
] as [EnemyKind, number][])('the %s', (kind, health) => {
  function underFire(upgrades: string[]) {
    const state = protect(scene({ upgrades, rules: { enemies: { [kind]: { speed: 0 } } } }));
    const boss = addIdle(state, kind, 780);
    return { state, boss, log: playUntil(state, () => boss.health === 0, barrage(state)) };
  }

  it.each([
    [0.5, 0],
    [0.25, 1],
  ])('changes phase when its health is down to %d, and no sooner', (share, phase) => {
    const state = protect(scene());
    const boss = Object.assign(addBoss(state, kind, phase + 1, 800), { speedScale: 0 });
    boss.health = health * share + 10.01;
    expect(eventsOf(shootOnce(state, fireAt(state, boss)), 'bossEnraged')).toHaveLength(0);
    boss.health = health * share + 10;
    expect(eventsOf(shootOnce(state, fireAt(state, boss)), 'bossEnraged')).toHaveLength(1);
  });

  it('cannot be hurt for 1.5 s at its entrance and at each change of phase', () => {
    const { log } = underFire([]);
    const hits = eventsOf(log, 'hit');
    expect(hits[0].clock).toBe(90);
    expect(gapsBetween(hits).filter((gap) => gap > 1)).toEqual([90, 90]);
  });

  it('shows every phase even to a build that could kill it with one quill', () => {
    const { log, boss } = underFire(times(100, 'Lethal Quills'));
    expect(eventsOf(log, 'hit')).toHaveLength(3);
    expect(eventsOf(log, 'bossEnraged')).toHaveLength(2);
    expect(damageTo(boss)).toBe(health);
  });
});
