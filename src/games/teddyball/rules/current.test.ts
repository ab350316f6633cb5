import { expect, test } from 'vitest';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { teddyball } from '../game.ts';
import { LAST_WORLD } from '../level/limits.ts';
import { readLevel } from '../level/read.ts';
import { loadBaseRules, loadLevelFiles } from './current.ts';

const { rules } = await loadRuleSet(teddyball);

test('levels are made and checked by the rules of a new campaign run', async () => {
  expect(rules).toMatchObject(await loadBaseRules());
  expect((await loadLevelFiles()).map(({ text }) => readLevel(text).level)).toEqual(rules.levels);
});

test('there is a world, with a boss, for each that level text can name', () => {
  expect(rules.worlds.filter(({ id }) => rules.bosses[id])).toHaveLength(LAST_WORLD);
});
