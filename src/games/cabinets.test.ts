import { expect, test } from 'vitest';
import { CABINETS } from './cabinets.ts';
import { GAMES } from './games.ts';

test('each game has a cabinet, with boards for each rule set of its ranked modes, the current first', () => {
  const ranked = GAMES.map(({ id, modes }) => [
    id,
    Object.entries(modes)
      .filter(([, { isRanked }]) => isRanked)
      .map(([mode, { ruleSets, currentRules }]) => [
        mode,
        currentRules,
        Object.keys(ruleSets).sort(),
      ]),
  ]);
  const listed = CABINETS.map(({ id, boards }) => [
    id,
    boards.map(({ mode, ruleSets }) => [mode, ruleSets[0], ruleSets.toSorted()]),
  ]);
  expect(listed).toEqual(ranked);
});
