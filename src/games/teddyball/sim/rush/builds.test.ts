/** What holds for any build, tried with far more perks than six slots allow. */
import { expect, test } from 'vitest';
import { createRandom, shuffled } from '../../../../engine/random.ts';
import { createMindlessBot } from '../../bot/mindless.ts';
import { isTarget } from '../../level/level.ts';
import { RUSH } from '../../rules/v2/rush/index.ts';
import { parTicksOf } from '../queries.ts';
import { step } from '../step.ts';
import { rushOf } from '../testing/rush.ts';

const TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const ENDLESS_HITS = 1e9;
/** These destroy a brick however tough it is. */
const CUTTERS = ['razorEdge', 'cannon', 'kickers'];

/** The first table has every perk, and each later one fewer. */
function runAt(table, without = []) {
  const perks = shuffled(createRandom([table, 2, 3, 4]), RUSH.perks).slice(3 * (table - 1));
  const kept = perks.filter(({ id }) => !without.includes(id));
  const build = Object.fromEntries(kept.map(({ id }) => [id, 3]));
  const state = rushOf(build, { level: table, seed: table, danger: table % 6 });
  const bot = createMindlessBot();
  const tick = () => step(state, [bot.play(state)]);
  tick();
  return { state, tick };
}

function faultOf({ rules, table, rush, score, paddle }) {
  const { left, right, ceiling } = rules.table;
  if (!Number.isInteger(score) || !Number.isInteger(paddle.width)) return 'a fraction';
  if (rush.play.pellets.length > RUSH.gear.maxPellets) return 'too many pellets';
  if (rush.play.pellets.some(({ x, y }) => !Number.isFinite(x + y))) return 'a pellet is nowhere';
  if (table.parts.some(({ hits }) => !(hits > 0))) return 'a broken part stands';
  const isOnTable = ({ x, y }) => x > left && x < right && y > ceiling;
  return table.balls.every(isOnTable) ? null : 'a ball is off the table';
}

test.each(TABLES)('table %i comes to an end, and nothing goes astray on the way', (table) => {
  const { state, tick } = runAt(table);
  while (!state.clear && !state.ending) {
    tick();
    const fault = faultOf(state);
    if (fault) expect.fail(`${fault} at ${state.table.clock}`);
  }
  expect(state.table.clock).toBeGreaterThan(0);
});

test.each([4, 5, 9])(
  'table %i, if it cannot be cleared, is lost, and pays only for its bricks',
  (table) => {
    const { state, tick } = runAt(table, CUTTERS);
    for (const part of state.table.parts) if (isTarget(part.kind)) part.hits = ENDLESS_HITS;
    for (const part of state.table.parts) if (part.kind === 'explosive') part.kind = 'prize';
    if (state.table.boss) state.table.boss.hits = ENDLESS_HITS;
    // Shields for good, so that only overtime can end it.
    state.table.shields = Infinity;
    state.table.clock = parTicksOf(state.table);
    const ticksLeft = (state.paddle.width / RUSH.overtime.cost) * RUSH.overtime.everyTicks;

    const farmed = [];
    for (let ticks = 0; ticks < ticksLeft && !state.ending; ticks++) {
      tick();
      const isFarmed = ({ type, points, part }) =>
        points > 0 && (type !== 'partHit' || part.isBuilt);
      farmed.push(...state.events.filter(isFarmed));
    }
    expect(farmed).toEqual([]);
    expect(state.ending).not.toBeNull();
  },
);
