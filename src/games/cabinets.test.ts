import { expect, test } from 'vitest';
import { CABINETS } from './cabinets.ts';
import { GAMES } from './games.ts';

test('each game has a cabinet, with boards for each rule set of its ranked modes, the current first', () => {
  const ranked = GAMES.map(({ id, modes }) => [
    id,
    Object.entries(modes)
      .filter(([, { isRanked }]) => isRanked)
      .map(([mode, { ruleSets, currentRules, levelBoards }]) => [
        mode,
        currentRules,
        Object.keys(ruleSets).sort(),
        levelBoards,
      ])
      .sort(),
  ]);
  const listed = CABINETS.map(({ id, boards }) => [
    id,
    boards
      .map(({ mode, ruleSets, levelBoards }) => [
        mode,
        ruleSets[0],
        ruleSets.toSorted(),
        levelBoards,
      ])
      .sort(),
  ]);
  expect(listed).toEqual(ranked);
});

test('where levels have boards, there is one for each level of each rule set, with its name', async () => {
  const labels = CABINETS.flatMap(({ boards }) => boards).filter(({ levelBoards }) => levelBoards);
  expect(labels).not.toEqual([]);
  for (const { ruleSets, levelBoards, loadLevelNames } of labels) {
    for (const rules of ruleSets) expect(await loadLevelNames(rules)).toHaveLength(levelBoards);
  }
});
