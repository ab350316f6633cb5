import { describe, expect, test } from 'vitest';
import { SERVE } from './buttons.ts';
import { angleOf, launch, play, playUntil, sceneOf, stepLength } from './testing/scene.ts';

const typesOf = (events) => events.map(({ type }) => type);

describe('a bumper', () => {
  const LEVEL = '1111\n.\n.\n.\n......O';

  test('has radius 18, pays 25 and speeds the ball up 1.2 times', () => {
    const state = sceneOf(LEVEL);
    const ball = launch(state, 486, 194 + 28 + 7, 0);
    expect(playUntil(state, 'bumped')).toMatchObject({ points: 25, ticks: 1 });
    expect(ball.y).toBeCloseTo(194 + 28);
    expect(stepLength(state)).toBeCloseTo(7 * 1.2);
  });

  test('never takes it past 1.6 times, and the boost eases off', () => {
    const state = sceneOf(LEVEL);
    for (let hit = 0; hit < 12; hit++) {
      launch(state, 486, 226, 0);
      playUntil(state, 'bumped');
    }
    expect(stepLength(state)).toBeCloseTo(7 * 1.6);
    play(state, 110);
    expect(state.table.balls[0].speed).toBeCloseTo(7);
  });

  test('pays nothing past par', () => {
    const state = sceneOf(`par: 1\n${LEVEL}`);
    state.table.clock = 61;
    launch(state, 486, 226, 0);
    expect([playUntil(state, 'bumped').points, state.score]).toEqual([0, 0]);
  });
});

describe('portals', () => {
  const PAIRS = '1111\n.\n.\n.\n@1.@2.@3.@4\n.\n.\n.\n@4.@3.@2.@1';
  const PLACES = [90, 306, 522, 738];

  test.each([1, 2, 3, 4])(
    'pair %i works both ways, again and again, and keeps the heading',
    (pair) => {
      const state = sceneOf(PAIRS);
      const upper = { x: PLACES[pair - 1], y: 194 };
      const lower = { x: PLACES[4 - pair], y: 306 };
      for (const [from, to] of [
        [upper, lower],
        [lower, upper],
        [upper, lower],
      ]) {
        const ball = launch(state, from.x - 5, from.y + 30, 10);
        expect(playUntil(state, 'teleported', 5)).toMatchObject({ ...to, from, pair });
        expect(angleOf(ball)).toBeCloseTo(10);
        launch(state, 850, 550, 0);
        play(state, 30);
      }
    },
  );

  test('are shut for 30 ticks after a use', () => {
    const state = sceneOf(PAIRS);
    launch(state, 90, 220, 0);
    playUntil(state, 'teleported');
    const isOpen = Array.from({ length: 30 }, () => {
      launch(state, 90, 220, 0);
      return typesOf(play(state, 1)).includes('teleported');
    });
    expect(isOpen.indexOf(true)).toBe(29);
  });

  test('in a cycle each leads to the next, and the last to the first', () => {
    const exits = PLACES.slice(0, 3).map((x) => {
      const state = sceneOf('portals: cycle\n1111\n.\n.\n.\n@1.@2.@3');
      launch(state, x, 230, 0);
      return playUntil(state, 'teleported').x;
    });
    expect(exits).toEqual([306, 522, 90]);
  });

  test('do not let the ball out inside a brick that has slid over the exit', () => {
    const state = sceneOf('1111\n.\n.\n.\n@1.@1');
    Object.assign(state.table.parts[0], { x: 306, y: 194 });
    const ball = launch(state, 90, 230, 0);
    expect(typesOf(play(state, 8))).not.toContain('teleported');
    expect(ball.x).toBe(90);
  });
});

test('a ramp carries a rising ball to behind the wall, and lets a falling one by', () => {
  const level = 'top: 1\n333333333333\n.\n.\n.\n.R';
  const state = sceneOf(level);
  const ball = launch(state, 126, 280, 0);
  playUntil(state, 'rampEntered');
  playUntil(state, 'partHit');
  expect(ball.y).toBeLessThan(96);

  const falling = sceneOf(level);
  launch(falling, 126, 180, 180);
  expect(typesOf(play(falling, 15))).toEqual([]);
});

test('a scoop holds the ball, pays, and fires it at a target', () => {
  const state = sceneOf('1111......X\n.\n.\n.\n.\n.\n.....U');
  const ball = launch(state, 414, 300, 0);
  expect(playUntil(state, 'scooped').points).toBeGreaterThan(0);
  play(state, 30);
  expect([ball.x, ball.y]).toEqual([414, 250]);
  expect(playUntil(state, 'partHit').part.kind).toBe('explosive');
});

test('a kickback returns one ball from its corner, and then needs ten hits', () => {
  const state = sceneOf('kickback: left\n333333');
  const drop = (x) => {
    launch(state, x, 610, 180);
    return play(state, 10)[0].type;
  };
  expect([drop(860), drop(40), drop(40)]).toEqual(['ballLost', 'kickedBack', 'ballLost']);
  for (let hit = 0; hit < 10; hit++) {
    launch(state, 54 + 72 * (hit % 6), 120, 0);
    playUntil(state, 'partHit');
  }
  expect(drop(40)).toBe('kickedBack');
});

test('a lock keeps a ball and serves another at no cost, and the third frees all', () => {
  const state = sceneOf('1111\n.\n.\n.\n.\n.\n.......L');
  for (const count of [1, 2]) {
    launch(state, 558, 300, 0);
    expect(playUntil(state, 'ballLocked').count).toBe(count);
    expect(typesOf(play(state, 1, { buttons: SERVE }))).toEqual(['served']);
  }
  launch(state, 558, 300, 0);
  playUntil(state, 'locksFreed');
  expect([state.table.balls.length, state.paddle.width]).toEqual([3, 120]);
});

test.each([
  ['orbit around 6,5 every 4s', 60, { x: 414, y: 266 }],
  ['swing 90 around 6,5 every 4s', 180, { x: 414, y: 122 }],
  ['slide 2,0 every 4s', 60, { x: 630, y: 194 }],
])('a part can %s', (motion, ticks, place) => {
  const state = sceneOf(`motion: a ${motion}\n1\n.\n.\n.\n......O\n[motion]\n-\n.\n.\n.\n......a`);
  play(state, ticks);
  expect(state.table.parts[1]).toMatchObject({
    x: expect.closeTo(place.x, 2),
    y: expect.closeTo(place.y, 2),
  });
});
