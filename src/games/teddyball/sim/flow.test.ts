import { describe, expect, test } from 'vitest';
import { readLevel } from '../level/read.ts';
import { damageBoss } from './boss/damage.ts';
import { drain, launch, play, playUntil, sceneOf } from './testing/scene.ts';

const levelsOf = (...texts) => texts.map((text) => readLevel(text).level);

function breakBrick(state, x = 54) {
  launch(state, x, 112, 0);
  return play(state, 2);
}

describe('a campaign level', () => {
  test('ends won, with a bonus for each second under par', () => {
    const state = sceneOf('par: 60\n1');
    state.table.clock = 20 * 60 - 10;
    breakBrick(state);
    expect(state.clear).toMatchObject({
      level: 1,
      keptBall: true,
      beatPar: true,
      timeBonus: 40 * 54,
    });
    play(state, 300);
    expect([state.ending, state.score]).toEqual(['won', 10 + 40 * 54]);
  });

  test('a lost ball and a late finish each cost their star', () => {
    const state = drain(sceneOf('par: 60\n1'));
    state.table.clock = 61 * 60;
    breakBrick(state);
    expect(state.clear).toMatchObject({ keptBall: false, beatPar: false, timeBonus: 0 });
  });
});

test('a marathon carries the width over, heals 15 a clear, and is won after its last level', () => {
  const state = sceneOf('1', { carriesOn: true, levels: levelsOf('1', 'difficulty: 100\n*') });
  drain(drain(state));
  breakBrick(state);
  playUntil(state, 'tableSet');
  expect([state.number, state.paddle.width, state.won]).toEqual([2, 105, false]);
  breakBrick(state);
  play(state, 300);
  expect(state.ending).toBe('won');
});

test('a bonus stage follows a boss: 30 s in which bricks come back and nothing hurts', () => {
  const state = sceneOf('goal: boss\ntop: 7\n1', { bonusStages: levelsOf('goal: bonus\n1') });
  launch(state, 450, 500, 0);
  while (state.table.boss) {
    state.table.boss.pauseTicks = 0;
    damageBoss(state, state.table.boss, 99);
  }
  playUntil(state, 'tableSet');
  expect([state.won, state.ending]).toEqual([true, null]);

  expect(breakBrick(state).map(({ type }) => type)).toContain('built');
  drain(state);
  playUntil(state, 'bonusEnded');
  expect([state.table.clock, state.paddle.width, state.table.enemies]).toEqual([1800, 120, []]);
  play(state, 300);
  expect(state.ending).toBe('won');
});

describe('goals', () => {
  test('a bonus stage played on its own is won when its time is up', () => {
    const state = sceneOf('goal: bonus\n1');
    play(state, 3000);
    expect(state.ending).toBe('won');
  });

  test('one-ball ends with the first lost ball', () => {
    expect(drain(sceneOf('goal: one-ball\n1')).ending).toBe('one-ball');
  });

  test('flawless starts again on a lost ball, and takes back its points', () => {
    const state = sceneOf('goal: flawless\n11111');
    breakBrick(state);
    expect([state.table.targetsLeft, state.score]).toEqual([4, 10]);
    drain(state);
    expect([state.table.targetsLeft, state.score, state.paddle.width]).toEqual([5, 0, 105]);
  });

  test('zones fall in order: a later one cannot be hurt, even by a blast', () => {
    const state = sceneOf('goal: zones\nX1.1\n[zones]\n12.1');
    expect(breakBrick(state, 126)[0].type).toBe('blocked');
    breakBrick(state, 54);
    expect(state.table.targetsLeft).toBe(2);
    expect(breakBrick(state, 270).map(({ type }) => type)).toContain('zoneTaken');
    breakBrick(state, 126);
    expect(state.won).toBe(true);
  });
});

describe('no tedium', () => {
  test('a ball that repeats one path is nudged off it after eight seconds', () => {
    const state = sceneOf('1111');
    state.table.enemyTicks = Infinity;
    const ball = launch(state, 450, 300, 0);
    expect(playUntil(state, 'nudged').ticks).toBeLessThan(9 * 60);
    expect(state.table.clock).toBeGreaterThanOrEqual(8 * 60);
    expect(Math.abs(ball.headingX)).toBeGreaterThan(0.2);
  });

  test('a ball that is shut in is served again, at no cost', () => {
    const state = sceneOf('###..1111\n#.#\n#.#\n###');
    state.table.enemyTicks = Infinity;
    launch(state, 126, 124, 30);
    playUntil(state, 'recalled');
    expect([state.table.balls[0].hold.by, state.stats.widthLost]).toEqual(['paddle', 0]);
  });

  test('the last three bricks draw a ball that would have missed them', () => {
    const hits = ['1111', '.111'].map((row) => {
      const state = sceneOf(row);
      launch(state, 420, 560, 0);
      return play(state, 80).some(({ type }) => type === 'partHit');
    });
    expect(hits).toEqual([false, true]);
  });

  test('and bring a laser if they still hold out', () => {
    const state = sceneOf('1\n##');
    launch(state, 450, 500, 0);
    state.table.shields = 9;
    expect(playUntil(state, 'collected', 9 * 60).kind).toBe('laser');
  });
});
