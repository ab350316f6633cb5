import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isFrozen, lightRadiusOf } from './queries.ts';
import { steerByKeys } from './steering.ts';
import { folded } from './sweep.ts';
import {
  angleOf,
  launch,
  play,
  playUntil,
  sceneOf,
  startIdle,
  stepLength,
} from './testing/scene.ts';

const WALL = '333333333333';

/** With a spell due on the next tick. */
function aboutToStrike(text) {
  const state = sceneOf(text);
  Object.assign(state.table.twist, { stage: 'warning', ticksLeft: 1 });
  return state;
}

test('worlds 1 to 5 have no twist, and 6 to 9 one each', () => {
  const twists = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(
    (world) => sceneOf(`world: ${world}\n1`).table.twist?.kind,
  );
  expect(twists).toEqual([...Array(5).fill(undefined), 'freeze', 'slow-time', 'darkness', 'storm']);
});

test.each(['freeze', 'slow-time', 'darkness', 'storm'])(
  '%s gives over a second of warning',
  (twist) => {
    const state = sceneOf(`twist: ${twist}\n${WALL}`);
    launch(state, 450, 500, 0);
    state.table.shields = 99;
    playUntil(state, 'spellWarned');
    expect(playUntil(state, 'spellBegan').ticks).toBeGreaterThan(60);
  },
);

describe('freeze', () => {
  test('holds the paddle for a second', () => {
    const state = aboutToStrike(`twist: freeze\n${WALL}`);
    launch(state, 450, 500, 0);
    playUntil(state, 'spellBegan');
    play(state, 60, { moveX: 1 });
    expect(state.paddle.x).toBe(450);
    play(state, 1, { moveX: 1 });
    expect(state.paddle.x).toBeGreaterThan(450);
  });

  test.each([51, 100])('never makes a catch impossible by keys, on level %i', (level) => {
    const place = fc.integer({ min: 60, max: 840 });
    const start = fc.tuple(
      place,
      place,
      fc.integer({ min: 120, max: 399 }),
      fc.integer({ min: 106, max: 254 }),
    );
    fc.assert(
      fc.property(start, ([paddleX, x, y, angle]) => {
        const state = aboutToStrike(`twist: freeze\ndifficulty: ${level}\n${WALL}`);
        state.paddle.x = paddleX;
        const ball = launch(state, x, y, angle);
        const landing = folded(x + (ball.headingX * (580 - y)) / ball.headingY, 26, 874);
        playUntil(state, 'spellBegan', 1);
        while (ball.headingY > 0 && ball.y < 640) {
          const gap = landing - state.paddle.x;
          const key = isFrozen(state.table) || Math.abs(gap) < 20 ? 0 : Math.sign(gap);
          play(state, 1, {
            moveX: steerByKeys(state, { direction: key, ticks: 1, isFine: false }),
          });
        }
        expect(ball.headingY).toBeLessThan(0);
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});

describe('slow time', () => {
  test('halves the speed of the ball, of moving bumpers and of a portal’s reopening', () => {
    const text = 'motion: a slide 1,0 every 9s\n1111\n.\n.\n.@1.O..@1\n[motion]\n-\n.\n.\n....a';
    const [usual, slowed] = [sceneOf(text), aboutToStrike(`twist: slow-time\n${text}`)].map(
      (state) => {
        launch(state, 850, 550, 0);
        play(state, 1);
        const [portal, bumper] = state.table.parts.slice(4);
        const { x } = bumper;
        portal.timer = 30;
        return [stepLength(state), bumper.x - x, 30 - portal.timer];
      },
    );
    expect(slowed).toEqual(usual.map((rate) => expect.closeTo(rate / 2, 2)));
  });

  test('a field slows a ball only inside it', () => {
    const state = sceneOf(`field: slow at 6.5,10 radius 100\n${WALL}`);
    const speeds = [450, 700].map((x) => launch(state, x, 334, 0) && stepLength(state));
    expect(speeds).toEqual([expect.closeTo(3.5), expect.closeTo(7)]);
  });
});

test('in darkness the ball has a light, which a blackout narrows', () => {
  const state = startIdle(sceneOf(`twist: darkness\n${WALL}`));
  const usual = lightRadiusOf(state);
  playUntil(state, 'spellBegan');
  expect([lightRadiusOf(sceneOf(WALL)), usual, lightRadiusOf(state)]).toEqual([0, 150, 100]);
});

describe('a storm', () => {
  test('sends the ball off a brick at random', () => {
    const bounces = (twist) =>
      new Set(
        [1, 2, 3, 4, 5].map((seed) => {
          const state = sceneOf(`twist: ${twist}\n${WALL}`, {}, seed);
          const ball = launch(state, 450, 150, 20);
          playUntil(state, 'partHit');
          return angleOf(ball);
        }),
      );
    expect([bounces('none').size, bounces('storm').size]).toEqual([1, 5]);
  });

  test('has surges of speed', () => {
    const state = aboutToStrike(`twist: storm\n${WALL}`);
    launch(state, 450, 500, 0);
    expect(stepLength(state)).toBeCloseTo(7 * 1.25);
  });
});

test('world 10 announces each of the four twists, and then strikes with it', () => {
  const state = sceneOf('world: 10\n1111\n############');
  launch(state, 450, 500, 20);
  const turns = [1, 2, 3, 4].map(() =>
    ['twistAnnounced', 'twistChanged', 'spellBegan'].map((type) => {
      state.table.shields = 99;
      state.paddle.width = 200;
      return playUntil(state, type).kind;
    }),
  );
  expect(turns.sort()).toEqual(
    ['darkness', 'freeze', 'slow-time', 'storm'].map((kind) => [kind, kind, kind]),
  );
});
