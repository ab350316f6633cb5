import { describe, expect, test } from 'vitest';
import { launch, play, playUntil, sceneOf, startIdle } from './testing/scene.ts';

// Column n's middle is at x = 54 + 72n, and row n's at y = 82 + 28n. The far row keeps a level open.
const SPARE = '\n.\n.\n.\n.\n........1111';

const partAt = (state, x, y) => state.table.parts.find((part) => part.x === x && part.y === y);

/** Sends the ball straight up at the part that is lowest in this column. */
function strike(state, x, fromY = 130) {
  launch(state, x, fromY, 0);
  return playUntil(state, 'partHit');
}

describe('the difficulty table', () => {
  const columns = [
    { level: 1, speed: 7, bonus: 0, width: 120, drops: 0.15, most: 1, pace: 1, every: 8 },
    { level: 50, speed: 11, bonus: 3, width: 100, drops: 0.1, most: 3, pace: 2, every: 5.5 },
    { level: 100, speed: 15, bonus: 6, width: 80, drops: 0.05, most: 6, pace: 3, every: 3 },
  ];

  test.each(columns)('level $level: ball, bricks and paddle', ({ level, speed, bonus, width }) => {
    const state = sceneOf(`difficulty: ${level}\n123*X`);
    expect(state.paddle.width).toBe(width);
    expect(state.table.parts.map(({ hits }) => hits)).toEqual([
      1 + bonus,
      2 + bonus,
      3 + bonus,
      1,
      1,
    ]);
    const ball = launch(state, 800, 500, 0);
    play(state, 10);
    expect((500 - ball.y) / 10).toBeCloseTo(speed, 1);
  });

  test.each(columns)('level $level: enemies', ({ level, most, pace, every }) => {
    const state = startIdle(sceneOf(`difficulty: ${level}\n1111`));
    expect(playUntil(state, 'enemyArrived').ticks / 60).toBeCloseTo(every, 1);

    const counts = [];
    const slimeSpeeds = new Set();
    for (let tick = 0; tick < 6000; tick++) {
      state.paddle.width = 120;
      play(state, 1);
      counts.push(state.table.enemies.length);
      for (const { kind, vx } of state.table.enemies) {
        if (kind === 'slime' && vx !== 0) slimeSpeeds.add(Math.abs(vx));
      }
    }
    expect(Math.max(...counts)).toBe(most);
    expect([...slimeSpeeds]).toEqual([expect.closeTo(0.9 * pace, 1)]);
  });

  test.each(columns)('level $level: drops', ({ level, drops }) => {
    const tries = 3000;
    let dropped = 0;
    for (let seed = 0; seed < tries; seed++) {
      const state = sceneOf(`difficulty: ${level}\nX${SPARE}`, {}, seed);
      strike(state, 54, 110);
      dropped += state.table.drops.length;
    }
    expect(Math.abs(dropped / tries - drops)).toBeLessThan(0.02);
  });
});

describe('bricks', () => {
  test.each([1, 2, 3])('a %i takes that many hits', (hits) => {
    const state = sceneOf(`${hits}${SPARE}`);
    const breaks = Array.from({ length: hits }, () => strike(state, 54).broke);
    expect(breaks).toEqual([...Array(hits - 1).fill(false), true]);
  });

  test('# never breaks, and a level is won without it', () => {
    const state = sceneOf('#.1');
    for (let hit = 0; hit < 20; hit++) {
      launch(state, 54, 130, 0);
      playUntil(state, 'steelHit');
    }
    expect(state.won).toBe(false);
    strike(state, 198);
    expect([state.won, state.table.parts.map(({ kind }) => kind)]).toEqual([true, ['steel']]);
  });

  test('* always drops something good', () => {
    const kinds = new Set();
    for (let seed = 0; seed < 200; seed++) {
      const state = sceneOf(`difficulty: 100\n*${SPARE}`, {}, seed);
      strike(state, 54);
      kinds.add(state.table.drops[0].kind);
    }
    expect(kinds).toEqual(
      new Set(['heal', 'multiball', 'slow', 'laser', 'catch', 'pierce', 'shield']),
    );
  });

  test('hits in a row raise the combo to its cap, and two idle seconds end it', () => {
    const state = sceneOf(`3333${SPARE}`);
    const points = Array.from(
      { length: 10 },
      (_, hit) => strike(state, 54 + 72 * (hit % 4)).points,
    );
    expect(points).toEqual([10, 20, 30, 40, 50, 60, 70, 80, 80, 80]);
    launch(state, 500, 500, 0).hold = {
      by: 'paddle',
      ticksLeft: 999,
      offset: 0,
      swing: 1,
      angle: 0,
    };
    play(state, 120);
    expect(strike(state, 198).points).toBe(10);
  });

  test('a rally adds one damage for each four hits, up to the health bonus', () => {
    const state = sceneOf(`difficulty: 34\n11111111\n[hits]\n99999999`);
    const damages = Array.from({ length: 16 }, (_, hit) => {
      const x = 54 + 72 * (hit % 8);
      const before = partAt(state, x, 82).hits;
      return before - strike(state, x).part.hits;
    });
    expect(damages).toEqual([1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3]);

    launch(state, 50, 620, 180);
    playUntil(state, 'ballLost');
    const before = partAt(state, 54, 82).hits;
    expect(before - strike(state, 54).part.hits).toBe(1);
  });
});

describe('explosives', () => {
  test('destroy what can break in the eight cells around, however strong, and spare #', () => {
    const state = sceneOf(`difficulty: 100\n33333\n3S3#3\n33X33\n33.33${SPARE}`);
    strike(state, 198, 170);
    const left = state.table.parts.filter(({ x, y }) => x > 100 && x < 300 && y > 90 && y < 200);
    expect(left.map(({ kind }) => kind)).toEqual(['steel']);
    expect(state.table.parts).toHaveLength(5 + 6 + 1 + 4);
  });

  test('chain one after another, slowly enough to be seen', () => {
    const state = sceneOf(`XXXX${SPARE}`);
    strike(state, 54);
    const delays = [1, 2, 3].map(() => playUntil(state, 'exploded'));
    expect(delays.map(({ x }) => x)).toEqual([126, 198, 270]);
    expect(Math.min(...delays.map(({ ticks }) => ticks))).toBeGreaterThanOrEqual(6);
  });
});

describe('spawners', () => {
  test('one that the hits layer marks starts damaged, and is never tougher than its world allows', () => {
    const { parts } = sceneOf('world: 4\nS.S.S\n[hits]\n2.9.-').table;
    expect(parts.map(({ hits, fullHits }) => `${hits}/${fullHits}`)).toEqual(['2/3', '3/3', '3/3']);
  });

  test.each([
    [4, 3],
    [5, 4],
    [6, 5],
    [10, 5],
  ])(
    'in world %i one takes %i hits, pays 200, and stands between the player and a win',
    (world, hits) => {
      const state = sceneOf(`world: ${world}\ntwist: none\nS`);
      const blows = Array.from({ length: hits }, () => ({ won: state.won, ...strike(state, 54) }));
      expect(blows.map(({ points }) => points)).toEqual([...Array(hits - 1).fill(0), 200]);
      expect([blows.at(-1).won, state.won]).toEqual([false, true]);
    },
  );

  test.each([
    [31, 5.07],
    [70, 3.9],
    [100, 3],
  ])('at level %i one spawns every %f s', (level, every) => {
    const state = startIdle(sceneOf(`difficulty: ${level}\ntop: 6\nS`));
    state.table.enemyTicks = Infinity;
    playUntil(state, 'enemyArrived');
    const second = playUntil(state, 'enemyArrived');
    expect(second).toMatchObject({ x: 54, y: 250 });
    expect(second.ticks / 60).toBeCloseTo(every, 1);
  });

  test('they stop at two more than the level’s most enemies', () => {
    const state = startIdle(sceneOf('SSSS'));
    play(state, 1500);
    expect(state.table.enemies).toHaveLength(3);
  });
});

describe('hidden parts', () => {
  test('are solid, and show for good once touched', () => {
    const state = sceneOf(`22${SPARE}\n[hidden]\nHH`);
    strike(state, 54);
    expect(state.table.parts.slice(0, 2).map(({ hidden }) => hidden)).toEqual([false, true]);
  });

  test('the last three show themselves', () => {
    const state = sceneOf('1111\n[hidden]\nHHHH');
    strike(state, 54);
    play(state, 4);
    expect(state.table.parts.map(({ hidden }) => hidden)).toEqual([false, false, false]);
  });
});
