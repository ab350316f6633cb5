import { describe, expect, test } from 'vitest';
import { SERVE } from './buttons.ts';
import { addEnemy } from './enemies.ts';
import { grantPower } from './power-ups.ts';
import { paddleCondition } from './queries.ts';
import { steerToward } from './steering.ts';
import { angleOf, drain, launch, play, playUntil, sceneOf, startIdle } from './testing/scene.ts';

const LEVEL = '3333';

describe('width is health', () => {
  test('a lost ball costs 15, 30 is still alive, and under 30 the game is over', () => {
    const state = sceneOf(LEVEL);
    const widths = Array.from({ length: 7 }, () => [drain(state).paddle.width, state.ending]);
    expect(widths).toEqual([
      ...[105, 90, 75, 60, 45, 30].map((width) => [width, null]),
      [15, 'ball'],
    ]);
  });

  test('only the last ball costs anything', () => {
    const state = sceneOf(LEVEL);
    launch(state, 450, 300, 0);
    grantPower(state, 'multiball');
    expect([1, 2, 3].map(() => drain(state).paddle.width)).toEqual([120, 120, 105]);
  });

  test.each([
    [120, 'healthy'],
    [90, 'healthy'],
    [89, 'caution'],
    [60, 'caution'],
    [59, 'danger'],
  ])('at %i of 120 it is %s', (width, condition) => {
    const state = sceneOf(LEVEL);
    state.paddle.width = width;
    expect(paddleCondition(state)).toBe(condition);
  });

  test('healing stops at 200', () => {
    const state = sceneOf(LEVEL);
    const widths = [1, 2, 3, 4, 5].map(() => {
      grantPower(state, 'heal');
      return state.paddle.width;
    });
    expect(widths).toEqual([140, 160, 180, 200, 200]);
  });
});

describe('enemies', () => {
  function withEnemy(kind, x, y) {
    const state = startIdle(sceneOf(LEVEL));
    state.table.enemyTicks = Infinity;
    return {
      state,
      enemy: Object.assign(addEnemy(state, kind, { x, y }, state.random), { age: 0 }),
    };
  }

  test.each([
    ['slime', 1, 50, 5],
    ['bat', 2, 100, 8],
    ['ghost', 3, 200, 12],
    ['miniBoss', 5, 500, 20],
  ])('a %s takes %i hits, pays %i and heals %i', (kind, health, points, healed) => {
    const { state, enemy } = withEnemy(kind, 600, 200);
    for (let hit = 0; hit < health; hit++) {
      expect(state.table.enemies).toHaveLength(1);
      launch(state, enemy.x, enemy.y + 40, 0);
      play(state, 20);
    }
    expect([state.table.enemies.length, state.score, state.paddle.width]).toEqual([
      0,
      points,
      120 + healed,
    ]);
  });

  test.each([
    [19, ['slime']],
    [20, ['slime', 'bat']],
    [39, ['slime', 'bat']],
    [40, ['slime', 'bat', 'ghost']],
    [69, ['slime', 'bat', 'ghost']],
    [70, ['slime', 'bat', 'ghost', 'miniBoss']],
  ])('level %i has %j', (level, kinds) => {
    const seen = Array.from({ length: 80 }, (_, seed) => {
      const state = startIdle(sceneOf(`difficulty: ${level}\n${LEVEL}`, {}, seed));
      return playUntil(state, 'enemyArrived').kind;
    });
    expect(new Set(seen)).toEqual(new Set(kinds));
  });

  test('a slime turns at the rails as it sinks, and hurts when it escapes', () => {
    const { state, enemy } = withEnemy('slime', 450, 100);
    const facings = new Set();
    while (state.table.enemies.length > 0) {
      const height = enemy.y;
      play(state, 1);
      facings.add(enemy.facing);
      expect(enemy.y).toBeGreaterThan(height);
    }
    expect([facings.size, state.paddle.width]).toEqual([2, 115]);
  });

  test('a bat flies in waves and keeps to the upper half', () => {
    const { state, enemy } = withEnemy('bat', 450, 300);
    const heights = Array.from({ length: 3000 }, () => play(state, 1) && enemy.y).slice(100);
    expect(Math.max(...heights)).toBeLessThan(325);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(80);
  });

  test('a faded ghost cannot be hit', () => {
    const { state, enemy } = withEnemy('ghost', 600, 200);
    while (!enemy.faded) play(state, 1);
    const ball = launch(state, enemy.x, enemy.y + 40, 0);
    play(state, 15);
    expect([enemy.health, ball.y < enemy.y]).toEqual([3, true]);
  });

  test('two that reach the paddle together cost one blow', () => {
    const { state } = withEnemy('miniBoss', 450, 590);
    addEnemy(state, 'miniBoss', { x: 450, y: 590 }, state.random).age = 0;
    play(state, 2);
    expect([state.table.enemies.length, state.paddle.width]).toEqual([0, 105]);
  });
});

describe('steering', () => {
  test('a pointer is reached within a third of a second, and either rail too', () => {
    const state = sceneOf(LEVEL);
    for (const [pointer, end] of [
      [-50, 76],
      [2000, 824],
      [300, 300],
    ]) {
      for (let tick = 0; tick < 20; tick++) {
        play(state, 1, { moveX: steerToward(state.rules.paddle, state.paddle.x, pointer) });
      }
      expect(state.paddle.x).toBeCloseTo(end);
    }
  });
});

describe('the ball on the paddle', () => {
  test.each([
    [-60, -60],
    [-30, -30],
    [0, 0],
    [45, 45],
    [66, 60],
  ])('%i px from the middle of 120, it leaves at %i°', (offset, angle) => {
    const state = sceneOf(LEVEL);
    const ball = launch(state, 450 + offset, 500, 180);
    playUntil(state, 'paddleBounced');
    expect(angleOf(ball)).toBeCloseTo(angle, 3);
  });

  test('a serve goes along the arrow, which swings to both sides', () => {
    const angles = [24, 120].map((wait) => {
      const state = sceneOf(LEVEL);
      play(state, wait);
      play(state, 1, { buttons: SERVE });
      return Math.round(angleOf(state.table.balls[0]));
    });
    expect(angles[0]).toBe(30);
    expect(angles[1]).toBeLessThan(-25);
  });

  test('nothing threatens, and no time counts, before the first serve', () => {
    const state = sceneOf(`difficulty: 100\nSS`);
    expect(play(state, 590)).toEqual([]);
    expect(state.table.clock).toBe(0);
  });

  test('a button that is still held does not serve the next ball', () => {
    const state = sceneOf(LEVEL);
    play(state, 1, { buttons: SERVE });
    launch(state, 50, 640, 180);
    const types = play(state, 60, { buttons: SERVE }).map(({ type }) => type);
    expect(types).toContain('ballLost');
    expect(types).not.toContain('served');
  });

  test('the next ball has the level’s speed, and not that of level 1', () => {
    const state = drain(sceneOf(`difficulty: 100\n${LEVEL}`));
    play(state, 1, { buttons: SERVE });
    const [ball] = state.table.balls;
    const { x, y } = ball;
    play(state, 1);
    expect(Math.hypot(ball.x - x, ball.y - y)).toBeCloseTo(15);
  });
});
