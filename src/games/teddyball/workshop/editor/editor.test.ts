import { describe, expect, test } from 'vitest';
import { readLevel } from '../../level/read.ts';
import { writeLevel } from '../../level/write.ts';
import { cellsBetween, FIRST_BRUSH, fill, flip, paint, withoutMotion } from './drawing.ts';
import { historyOf, record, redo, undo } from './history.ts';

const levelOf = (text) => readLevel(text).level;
const gridOf = (level) => writeLevel(level).trim().split('\n\n')[1].split('\n');
const brush = (marks) => ({ ...FIRST_BRUSH, ...marks });
const cell = (column, row = 0) => ({ column, row });
const PORTAL = brush({ kind: 'portal', pair: 2 });

test.each([
  ['replaces what was there', '111', brush({ kind: 'steel' }), 1, false, '1#1.........'],
  ['mirrors', '.', brush({ hits: 2 }), 1, true, '.2........2.'],
  [
    'gives a portal two cells, and its mirror image is its partner',
    '111',
    PORTAL,
    1,
    true,
    '1@2......@2.',
  ],
  ['keeps a portal on the table', '.', PORTAL, 11, false, '..........@2'],
  ['puts one portal where it is its own mirror image', '.', PORTAL, 5, true, '.....@2.....'],
  ['erases a wide part by either half', '1O>1', null, 2, false, '1..1........'],
  ['erases on both sides', '11.........1', null, 0, true, '.1..........'],
])('painting %s', (_, before, used, column, isMirrored, after) => {
  expect(gridOf(paint(levelOf(before), used, cell(column), isMirrored))).toEqual([after]);
});

test('a mirrored fill leaves what stands on one side only', () => {
  const level = levelOf('..#.....#...\n############');
  expect(gridOf(fill(level, brush({ hits: 2 }), cell(0), true))[0]).toBe('22#.....#.22');
  const open = levelOf('..#.........');
  expect(gridOf(fill(open, brush({ hits: 2 }), cell(0), true))[0]).toBe('22#222222222');
});

test('a part gets only the marks that it can have', () => {
  const marked = brush({
    kind: 'ramp',
    hits: 9,
    colour: 3,
    drop: 'heal',
    motion: 0,
    zone: 4,
    hidden: true,
  });
  const level = paint(levelOf('goal: zones\nmotion: a slide 1,0 every 5s'), marked, cell(3), false);
  expect(writeLevel(level).match(/\[\w+\]/g)).toEqual(['[hidden]']);
});

describe('fill', () => {
  const BOX = levelOf('.###\n#...#\n#.1.#\n.###');

  test('stops at other parts, and does not leak by corners', () => {
    expect(gridOf(fill(BOX, brush({ kind: 'explosive' }), cell(1, 1), false))).toEqual([
      '.###........',
      '#XXX#.......',
      '#X1X#.......',
      '.###........',
    ]);
  });

  test('changes the joined parts of one look', () => {
    expect(gridOf(fill(levelOf('11211'), brush({ hits: 3 }), cell(0), false))).toEqual([
      '33211.......',
    ]);
  });

  test('with wide parts spares the walls', () => {
    expect(gridOf(fill(BOX, brush({ straddles: true }), cell(1, 1), false)).slice(1, 3)).toEqual([
      '#1>.#.......',
      '#.1.#.......',
    ]);
  });
});

test('a quick stroke leaves no gaps', () => {
  expect(cellsBetween(cell(0), cell(3, 1))).toEqual([cell(1), cell(2, 1), cell(3, 1)]);
});

test('flipping turns parts, movements, fields and the kickback', () => {
  const flipped = writeLevel(
    flip(
      levelOf(
        'kickback: left\nmotion: a orbit around 3,2 every 5s\nfield: slow at 1,1 radius 50\n1@1',
      ),
    ),
  );
  for (const line of [
    'kickback: right',
    'a orbit around 10,2 every 5s reversed',
    'slow at 12,1',
    '.........@11',
  ]) {
    expect(flipped).toContain(line);
  }
});

test('removing a movement stills its parts, and no others', () => {
  const level = levelOf(
    'motion: a slide 1,0 every 5s\nmotion: b slide 2,0 every 5s\n11\n[motion]\nAB',
  );
  expect(writeLevel(withoutMotion(level, 0))).toContain('[motion]\n-B');
});

test('a gesture is one step to undo, and a new change ends what could be redone', () => {
  let history = historyOf('');
  for (const [value, gesture] of [
    ['a', 1],
    ['ab', 1],
    ['abc', 2],
  ])
    history = record(history, value, gesture);
  const twice = undo(undo(history));
  expect([undo(history), twice, undo(twice), redo(twice)].map(({ present }) => present)).toEqual([
    'ab',
    '',
    '',
    'ab',
  ]);
  expect(redo(record(twice, 'x')).present).toBe('x');
});
