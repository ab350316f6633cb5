import { describe, expect, it } from 'vitest';
import { addEnemy, newRun, PLENTY, protect, scene } from './testing/scene.ts';
import { measureSpeed, nextEvent, play, playUntil, SECOND } from './testing/script.ts';

function sceneAt(wave: number) {
  const state = scene({ mode: 'endless', wave });
  state.player.health = PLENTY;
  return state;
}

describe('a scurrier', () => {
  it.each([
    { wave: 1, health: 30, damage: 10, speed: 120 },
    { wave: 2, health: 30, damage: 10, speed: 120 },
    { wave: 3, health: 35, damage: 11.1, speed: 123.6 },
    { wave: 4, health: 35, damage: 11.1, speed: 123.6 },
    { wave: 5, health: 41, damage: 12.4, speed: 127.2 },
    { wave: 6, health: 41, damage: 12.4, speed: 127.2 },
    { wave: 9, health: 58, damage: 15.6, speed: 134.4 },
    { wave: 10, health: 58, damage: 15.6, speed: 134.4 },
    { wave: 15, health: 91, damage: 21.9, speed: 145.2 },
    { wave: 16, health: 91, damage: 21.9, speed: 145.2 },
    { wave: 19, health: 119, damage: 27.1, speed: 152.4 },
    { wave: 20, health: 119, damage: 27.1, speed: 152.4 },
    { wave: 21, health: 135, damage: 30, speed: 156 },
    { wave: 33, health: 256, damage: 51.6, speed: 177.6 },
    // Speed has reached its cap of 1.5×, and from wave 47 health its cap of 15×.
    { wave: 35, health: 280, damage: 55.9, speed: 180 },
    { wave: 47, health: 450, damage: 85.9, speed: 180 },
    { wave: 50, health: 450, damage: 91.6, speed: 180 },
  ])('in wave $wave has $health health, $damage damage and speed $speed', (row) => {
    const state = sceneAt(row.wave);
    const scurrier = addEnemy(state, 'scurrier', 900);
    play(state, 2);
    expect(scurrier.health).toBe(row.health);
    expect(measureSpeed(state, scurrier)).toBeCloseTo(row.speed);
    expect(nextEvent(state, 'hurt').amount).toBeCloseTo(row.damage);
  });
});

describe('in wave 9, where damage is 1.56×,', () => {
  it.each([
    ['spitter', 23.4],
    ['groundBoss', 23.4],
    ['flyingBoss', 23.4],
  ] as const)("a %s's shot deals %d", (kind, damage) => {
    const state = sceneAt(9);
    addEnemy(state, kind, 1000);
    expect(nextEvent(state, 'hurt').amount).toBeCloseTo(damage);
  });

  it('a roll deals 31.2', () => {
    const state = sceneAt(9);
    addEnemy(state, 'shellback', 1000);
    expect(nextEvent(state, 'hurt')).toMatchObject({
      amount: expect.closeTo(31.2),
      knockedBack: true,
    });
  });

  it('surfacing deals 31.2', () => {
    const state = sceneAt(9);
    const burrower = addEnemy(state, 'burrower', 50);
    playUntil(state, () => burrower.action === 'warning');
    state.player.x = burrower.x + 60;
    expect(nextEvent(state, 'hurt').amount).toBeCloseTo(31.2);
  });
});

describe('bosses are scaled once:', () => {
  it.each([
    [5, [414]],
    [10, [720]],
    [15, [1818, 1515]],
    [20, [2978, 2481]],
    [25, [5112, 4260]],
  ])('those of wave %i arrive with %j health', (wave, healths) => {
    const state = protect(newRun({ mode: 'endless', wave }));
    play(state, 5 * SECOND);
    const bosses = state.enemies.filter(({ kind }) => kind.endsWith('Boss'));
    expect(bosses.map(({ health }) => health)).toEqual(healths);
  });

  it('a ground boss would have 864 in wave 10', () => {
    expect(addEnemy(sceneAt(10), 'groundBoss', 100).health).toBe(864);
  });

  it('the tier bonus is for health alone', () => {
    const state = sceneAt(20);
    addEnemy(state, 'groundBoss', 720);
    expect(nextEvent(state, 'hurt').amount).toBeCloseTo(30 * 2.71);
  });
});
