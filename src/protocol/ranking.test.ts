import { expect, test } from 'vitest';
import { fancyWalk, plainWalk, startWalk } from '../engine/testing/walk-game.ts';
import { whyUnranked } from './ranking.ts';

test.each([
  [{}, plainWalk, null],
  [{ options: { danger: 7, hero: 'glider' } }, fancyWalk, null],
  [{ options: { level: 2 } }, plainWalk, 'only runs from the first level rank'],
  [{ options: { players: 3 } }, plainWalk, 'only runs of one player rank'],
  [{ deal: 'friday' }, fancyWalk, 'the run played a shared deal'],
])('why a run with %j is unranked', (changes, ruleSet, reason) => {
  expect(whyUnranked(ruleSet, startWalk(changes, ruleSet).setup)).toBe(reason);
});
