import { expect, test } from 'vitest';
import { GAMES } from '../src/games/index.ts';
import { digestOf } from './digest.ts';
import pins from './pins.json';

const ruleSets = GAMES.flatMap((game) =>
  Object.values(game.modes).flatMap((mode) =>
    Object.entries(mode.ruleSets).map(([name, rules]) => [`${game.id}/${name}`, rules]),
  ),
);

test.each(ruleSets)('%s has the values that were released', (name, rules) => {
  expect(digestOf(rules)).toBe(pins[name]);
});
