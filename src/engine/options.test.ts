import { expect, test } from 'vitest';
import { mendOptions, readOptions } from './options.ts';
import { optionsOf } from './rule-set.ts';
import { startRun } from './run.ts';
import { fancyWalk, startWalk } from './testing/walk-game.ts';

const table = optionsOf(fancyWalk);

test('a new run gets the default of each option that is not chosen', () => {
  expect(startWalk({ options: { danger: 3 } }, fancyWalk).setup.options).toEqual({
    players: 1,
    level: 1,
    danger: 3,
    hero: 'plain',
  });
});

test.each([
  [{ level: 4 }, 'the start level must be from 1 to 3, not 4'],
  [{ level: 0 }, 'the start level must be from 1 to 3, not 0'],
  [{ players: 2 }, 'the number of players must be 1, not 2'],
  [{ danger: 2.5 }, 'the danger must be from 0 to 10, not 2.5'],
  [{ danger: '3' }, 'the danger must be from 0 to 10, not "3"'],
  [{ hero: 'rock' }, 'the hero must be one of plain, glider, not "rock"'],
  [{ custom: '111' }, 'this mode has no option "custom" (it has players, level, danger, hero)'],
  [{ constructor: 1 }, 'this mode has no option "constructor"'],
])('a run cannot start with %j', (options, message) => {
  expect(() => startWalk({ options }, fancyWalk)).toThrow(message);
});

test('a recorded run must name every option, so that one run has one id', () => {
  const { setup } = startWalk({}, fancyWalk);
  const { danger: _danger, ...options } = setup.options;
  expect(() => startRun(fancyWalk, { ...setup, options })).toThrow('10, not left out');
});

test('typed values are read by the kind of their option', () => {
  expect(readOptions(table, { danger: ' 03', hero: 'glider ' })).toEqual({
    danger: 3,
    hero: 'glider',
  });
  expect(readOptions(table, { danger: '1e1', hero: '7' })).toEqual({ danger: '1e1', hero: '7' });
});

test('a remembered choice keeps what is still valid, and gets defaults for the rest', () => {
  const remembered = { danger: 7, hero: 'retired', weather: 'fog' };
  expect(mendOptions(table, remembered)).toEqual({
    players: 1,
    level: 1,
    danger: 7,
    hero: 'plain',
  });
});
