import { beforeEach, expect, test, vi } from 'vitest';
import { allBests, bestIn, recordResult } from './bests.ts';

const stored = new Map();
vi.stubGlobal('localStorage', {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
});

const TUNED = { game: 'joust', mode: 'tuned', level: 1, players: 1 };
const CAMPAIGN = { game: 'teddyball', mode: 'campaign', level: 1, players: 1 };

beforeEach(() => {
  const value = [
    { ...TUNED, score: 900, stage: 4 },
    { ...CAMPAIGN, custom: 'par: 900\n111', score: 48_306, stage: 1 },
  ];
  stored.set('tricade.bests', JSON.stringify({ version: 1, value }));
});

test("version 1's bests are those of the first rule sets, less any that a custom level left", () => {
  expect(allBests()).toEqual([{ ...TUNED, rules: 'tuned-1', score: 900, stage: 4 }]);
});

test("a later rule set has a best of its own, and leaves the earlier one's standing", () => {
  expect(recordResult({ ...TUNED, rules: 'tuned-1', score: 500, stage: 2 })).toBe(false);
  expect(recordResult({ ...TUNED, rules: 'tuned-2', score: 500, stage: 2 })).toBe(true);
  expect(['tuned-1', 'tuned-2'].map((rules) => bestIn({ ...TUNED, rules }).score)).toEqual([
    900, 500,
  ]);
  expect(JSON.parse(stored.get('tricade.bests')).version).toBe(2);
});
