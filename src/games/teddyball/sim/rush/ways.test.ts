import { expect, test } from 'vitest';
import { createRandom } from '../../../../engine/random.ts';
import { checkLevel } from '../../level/check.ts';
import { cellSizeOf, placeOf, poseAt, posed } from '../../level/layout.ts';
import { isTarget } from '../../level/level.ts';
import { writeLevel } from '../../level/write.ts';
import { RUSH_RULES } from '../../rules/v2/rush/index.ts';
import { checkDeal } from '../../scripts/check-deal.ts';
import { rushOf } from '../testing/rush.ts';
import { withFittings, withNeededFittings } from './fittings.ts';
import { perkOf } from './queries.ts';
import { mirrored, thinned } from './variety.ts';
import { comingSources, dealWays } from './ways.ts';

const { table, levels, rush } = RUSH_RULES;

test('dealt tables pass the checker; `npm run study-rush tables` tries a thousand deals', () => {
  const verdicts = ['a', 'b', 'c', 'd'].flatMap((deal) => checkDeal(RUSH_RULES, rush, deal));
  expect(verdicts).toHaveLength(80);
  expect(verdicts.flat()).toEqual([]);
}, 30_000);

test.each([
  ['splitters', 'bumper'],
  ['battery', 'portal'],
  ['rampKit', 'ramp'],
  ['cannon', 'scoop'],
])('%s finds room for a %s on every level, and the checker agrees', (id, kind) => {
  const wanted = { kind, count: perkOf(rush, id).fits.count };
  const sources = rush.stages.flatMap((stage) => stage.sources.map((number) => levels[number - 1]));
  const has = (level) => level.pieces.some((piece) => piece.kind === kind);
  const faults = [...sources, ...sources.map(mirrored)].flatMap((source) => {
    if (has(source) || has(withFittings(RUSH_RULES, rush.variety, source, wanted).level)) return [];
    const { level } = withNeededFittings(RUSH_RULES, rush.variety, source, wanted);
    if (!has(level)) return [`${level.name} has none`];
    const { problems } = checkLevel(RUSH_RULES, writeLevel(level));
    return problems.map(({ cause }) => `${level.name}: ${cause}`);
  });
  expect(faults).toEqual([]);
});

test('with Portal Battery, even world 6’s crowded tables are dealt with portals', () => {
  for (let seed = 1; seed <= 6; seed++) {
    for (const { level } of dealWays(rushOf({ battery: 1 }, { level: 6, seed }))) {
      expect(level.pieces.map(({ kind }) => kind)).toContain('portal');
    }
  }
});

test('a table is made only from a level of its world that has no goal of its own', () => {
  for (const [place, { sources }] of rush.stages.entries()) {
    for (const { world, goal } of sources.map((number) => levels[number - 1])) {
      expect([world, goal]).toEqual([place + 1, place % 5 === 4 ? 'boss' : 'clear']);
    }
  }
});

test('a mirrored level is its mirror image at every moment, moving parts too', () => {
  function placesOf(level, ticks) {
    const size = cellSizeOf(table, level);
    return level.pieces.map((piece) => {
      const { x, y } = placeOf(table, size, piece);
      const motion = level.motions[piece.motion];
      return motion ? posed(x, y, poseAt(table, size, motion, ticks)) : { x, y };
    });
  }
  for (const level of levels.filter(({ motions }) => motions.length > 0)) {
    const images = placesOf(mirrored(level), 50);
    for (const [index, { x, y }] of placesOf(level, 50).entries()) {
      expect(Math.hypot(900 - x - images[index].x, y - images[index].y)).toBeLessThan(0.001);
    }
  }
});

test('thinning takes only plain bricks, and no more than it must', () => {
  const glacier = levels[54];
  const { pieces } = thinned(glacier, 30, createRandom([1, 2, 3, 4]));
  expect([29, 30]).toContain(pieces.filter(({ kind }) => isTarget(kind)).length);
  const gone = glacier.pieces.filter((piece) => !pieces.includes(piece));
  expect(new Set(gone.map(({ kind }) => kind))).toEqual(new Set(['brick']));
});

test('the wild way always has a twist, and is harder than the calm one', () => {
  for (let level = 1; level <= 10; level++) {
    const [calm, wild] = rushOf({}, { level, seed: level }).rush.choice.ways.map(
      (way) => way.level,
    );
    expect(wild.twist).not.toBe('none');
    expect(wild.difficulty).toBeGreaterThan(calm.difficulty);
  }
});

test('the levels of the next fork are known a table early, and asking changes no luck', () => {
  const lookOf = ({ name, world, columns, rows, goal }) => ({ name, world, columns, rows, goal });
  const state = rushOf({});
  const random = structuredClone(state.random);
  for (let number = 1; number < rush.stages.length; number++) {
    const ways = dealWays({ ...state, number: number + 1 });
    expect(comingSources({ ...state, number }).map(lookOf)).toEqual(
      ways.map(({ level }) => lookOf(level)),
    );
  }
  expect(comingSources({ ...state, number: rush.stages.length })).toEqual([]);
  expect(state.random).toEqual(random);
});
