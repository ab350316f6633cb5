import { expect, test } from 'vitest';
import { countStars, firstUncleared, isUnlocked, withResult } from './campaign.ts';

const cleared = (level, stars = [true, false, false], ticks = 600) => ({ level, ticks, stars });

test('a clear unlocks the next level and no other', () => {
  expect([1, 2].map((level) => isUnlocked([], level))).toEqual([true, false]);
  expect([1, 2, 3].map((level) => isUnlocked([cleared(1)], level))).toEqual([true, true, false]);
});

test('the level to play is the first that is not cleared, or else the last', () => {
  expect(firstUncleared([], 3)).toBe(1);
  expect(firstUncleared([cleared(1), cleared(3)], 3)).toBe(2);
  expect(firstUncleared([cleared(1), cleared(2), cleared(3)], 3)).toBe(3);
});

test('a worse run takes away neither a star nor a time', () => {
  const first = withResult([cleared(2)], cleared(1, [true, false, true], 500));
  const second = withResult(first, cleared(1, [true, true, false], 900));
  expect(second).toEqual([cleared(1, [true, true, true], 500), cleared(2)]);
  expect(countStars(second)).toBe(4);
});
