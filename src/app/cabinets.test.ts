import { expect, test } from 'vitest';
import { GAMES } from '../games/games.ts';
import { CABINETS } from './cabinets.ts';

test('each game has a cabinet, with a board for each of its ranked modes', () => {
  const ranked = GAMES.map(({ id, modes }) => [
    id,
    Object.keys(modes).filter((mode) => modes[mode].isRanked),
  ]);
  expect(CABINETS.map(({ id, boards }) => [id, boards.map(({ mode }) => mode)])).toEqual(ranked);
});
