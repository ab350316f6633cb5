import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../rules/v1/levels.ts';
import { damagePart } from '../damage.ts';
import { isBossVeiled } from '../queries.ts';
import { angleOf, launch, play, playUntil, sceneOf, startIdle } from '../testing/scene.ts';
import { damageBoss } from './damage.ts';

const WORLD_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The boss alone with these parts, past its entrance, with no enemies about. */
function fight(world, grid = 'top: 9\n1', settings = 'twist: none') {
  const state = startIdle(sceneOf(`world: ${world}\ngoal: boss\n${settings}\n${grid}`));
  state.table.enemyTicks = Infinity;
  state.table.boss.pauseTicks = 0;
  return state;
}

/** Returns the health that the blow took. */
function strike(state, from = 'below', history = {}) {
  const { boss } = state.table;
  const before = boss.hits;
  boss.hitAt = -1000;
  const side = from === 'below' ? 1 : -1;
  Object.assign(launch(state, boss.x, boss.y + side * 60, side > 0 ? 0 : 180), history);
  play(state, 2);
  return before - boss.hits;
}

/** For each phase of a built-in boss, the attacks that it makes. */
function attacksOf(world) {
  const state = startIdle(sceneOf('1', { levels: [LEVELS[world * 10 - 1]] }));
  // The Time Tortoise has nothing to rewind until a brick is broken.
  damagePart(
    state,
    state.table.parts.findLast(({ kind }) => kind === 'brick'),
    99,
  );
  const phases = [];
  while (state.table.boss) {
    const { boss } = state.table;
    const names = new Set();
    let announced;
    for (let tick = 0; tick < 3000; tick++) {
      state.paddle.width = 100;
      for (const { type, attack } of play(state, 1)) {
        if (type === 'bossWoundUp') announced = { attack, tick };
        if (type !== 'bossStruck') continue;
        expect(announced.attack).toBe(attack);
        expect(tick - announced.tick).toBeGreaterThanOrEqual(60);
        names.add(attack.name);
      }
    }
    phases.push([...names]);
    damageBoss(state, boss, 99, { isOnBack: true });
  }
  return phases;
}

test('each boss has two phases or more, announces every attack, and has attacks of its own', () => {
  const bosses = WORLD_NUMBERS.map(attacksOf);
  for (const [index, phases] of bosses.entries()) {
    const earlier = bosses.slice(0, index).flat(2);
    expect(phases.length).toBeGreaterThanOrEqual(2);
    expect(phases[1]).not.toEqual(phases[0]);
    expect(phases.flat().filter((name) => !earlier.includes(name)).length).toBeGreaterThanOrEqual(
      2,
    );
  }
});

test('a boss level is won by beating the boss, and not by breaking its bricks', () => {
  const state = fight(1);
  launch(state, 54, 370, 0);
  playUntil(state, 'partHit');
  play(state, 1);
  expect(state.won).toBe(false);
  for (let blows = 0; state.table.boss && blows < 14; blows++) {
    state.table.boss.pauseTicks = 0;
    strike(state);
  }
  expect(state.won).toBe(true);
});

test('it cannot be hurt while it changes phase', () => {
  const state = fight(1);
  damageBoss(state, state.table.boss, 99);
  expect(strike(state)).toBe(0);
});

test.each([
  ['a shot', 1],
  ['a beam', 4],
])('%s costs 10 if the paddle stays on its mark, and nothing if it leaves', (_name, world) => {
  const losses = [0, 1].map((moveX) => {
    const state = fight(world);
    const { width } = state.paddle;
    playUntil(state, 'bossWoundUp');
    play(state, 200, { moveX });
    return width - state.paddle.width;
  });
  expect(losses).toEqual([10, 0]);
});

describe('each fights in its own way:', () => {
  test('the Goblin King builds bricks', () => {
    expect(playUntil(fight(1), 'built').part.kind).toBe('brick');
  });

  test('the Magnet Mage bends the ball away', () => {
    const state = fight(2);
    while (!state.table.boss.force) play(state, 1);
    const ball = launch(state, 470, 380, 0);
    play(state, 15);
    expect(angleOf(ball)).toBeGreaterThan(15);
  });

  test.each([
    ['Wind Witch', 'portal', 3, 'teleportedAt'],
    ['Thunder Titan', 'bumper', 9, 'bumpedAt'],
  ])('the %s is hurt twice as much by a ball from a %s', (_name, _part, world, mark) => {
    const state = fight(world);
    expect([strike(state), strike(state, 'below', { [mark]: state.table.clock })]).toEqual([1, 2]);
  });

  test('the Shadow Smith cannot be hurt while a spawner stands', () => {
    expect([strike(fight(4, 'top: 9\nS')), strike(fight(4))]).toEqual([0, 1]);
  });

  test('the Fire Phoenix rises again, stronger', () => {
    const state = fight(5);
    const { boss } = state.table;
    const first = boss.hits;
    damageBoss(state, boss, first);
    expect(boss.hits).toBeGreaterThan(first);
    expect(boss.pauseTicks).toBeGreaterThanOrEqual(180);
  });

  test('the Fairy Queen leaves her ice only to attack', () => {
    const state = fight(6);
    expect(strike(state)).toBe(0);
    playUntil(state, 'bossWoundUp');
    expect(strike(state)).toBe(1);
  });

  test('the Time Tortoise is open on its back, and in slow time', () => {
    const state = fight(7, undefined, 'twist: slow-time');
    expect([strike(state), strike(state, 'above')]).toEqual([0, 1]);
    playUntil(state, 'spellBegan');
    expect(strike(state)).toBe(1);
  });

  test('the Count is seen only in the ball’s light', () => {
    const state = fight(8);
    const { boss } = state.table;
    const veils = [500, 250].map((y) => launch(state, boss.x, y, 0) && isBossVeiled(state, boss));
    expect(veils).toEqual([true, false]);
  });
});
