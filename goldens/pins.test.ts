import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { loadRuleSet } from '../src/engine/rule-set.ts';
import { findGame } from '../src/games/games.ts';
import { findSubject } from '../src/games/subjects.ts';
import { loadVariant } from '../src/lab/core/variant.ts';
import { pinOf, pinPathOf } from './catalogue.ts';
import { digestOf } from './digest.ts';

const load = (names) =>
  Promise.all(names.map(([game, mode, rules]) => loadRuleSet(findGame(game), { mode, rules })));

const OF_0_1_0 = await load([
  ['quillstorm', 'standard', 'standard-1'],
  ['quillstorm', 'endless', 'endless-1'],
  ['joust', 'tuned', 'tuned-1'],
  ['joust', 'classic', 'classic-1'],
  ['joust', 'arcade', 'arcade-1'],
  ['teddyball', 'campaign', 'campaign-1'],
  ['teddyball', 'marathon', 'marathon-1'],
]);
const OF_0_2_0 = await load([
  ['quillstorm', 'standard', 'standard-2'],
  ['quillstorm', 'endless', 'endless-2'],
  ['quillstorm', 'ascent', 'ascent-1'],
  ['joust', 'tuned', 'tuned-2'],
  ['joust', 'gauntlet', 'gauntlet-1'],
  ['joust', 'duel', 'duel-1'],
  ['teddyball', 'campaign', 'campaign-2'],
  ['teddyball', 'marathon', 'marathon-2'],
  ['teddyball', 'rush', 'rush-1'],
]);

const isObject = (value) => typeof value === 'object' && value !== null;

function rebuilt(part, entries) {
  return Array.isArray(part) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/** Parts that several sets share are changed in the first of them only. */
const changedParts = new Set();

/** Each copy of `part` that differs from it in one number, or in the order of two neighbours. */
function* changesTo(part, path) {
  const entries = Object.entries(part);
  for (const [index, [key, value]] of entries.entries()) {
    if (typeof value === 'number') {
      const changed = value + 1e-9 * (value || 1);
      yield [`${path}.${key}`, rebuilt(part, entries.with(index, [key, changed]))];
    }
    if (index === 0) continue;
    const swapped = rebuilt(
      part,
      entries.with(index, entries[index - 1]).with(index - 1, [key, value]),
    );
    // Two equal rows, or keys that are numbers, have no order to change.
    const isNewOrder = Array.isArray(part)
      ? !isDeepStrictEqual(value, part[index - 1])
      : Object.keys(swapped)[index] !== key;
    if (isNewOrder) yield [`order of ${path}.${key}`, swapped];
  }
}

/**
 * Tries every change on the smallest part that holds it, and carries one of each part's changes up
 * to the part above. Taking all of them to the top would digest Teddyball's levels each time.
 * Gives a changed copy of `part`, if there is one.
 */
function tryChanges(part, onTried, path = '') {
  if (changedParts.has(part)) return undefined;
  changedParts.add(part);
  const entries = Object.entries(part);
  const fromBelow = entries.flatMap(([key, value], index) => {
    const changed = isObject(value) && tryChanges(value, onTried, `${path}.${key}`);
    return changed ? [[`${path}.${key}`, rebuilt(part, entries.with(index, [key, changed]))]] : [];
  });
  const changes = [...changesTo(part, path), ...fromBelow];
  for (const [where, changed] of changes) onTried(where, digestOf(changed) !== digestOf(part));
  return changes[0]?.[1];
}

/** `rules` with only the keys that `printed` has, in the order of `rules`. */
function cutDownTo(printed, rules) {
  if (!isObject(rules) || !isObject(printed)) return rules;
  const kept = Object.entries(rules).filter(([key]) => Array.isArray(rules) || key in printed);
  return rebuilt(
    rules,
    kept.map(([key, value]) => [key, cutDownTo(printed[key], value)]),
  );
}

describe.each([...OF_0_1_0, ...OF_0_2_0])('$game.id $name', (ruleSet) => {
  const pin = pinOf(ruleSet);

  test('has the values that were released', () => {
    expect(digestOf(ruleSet.rules)).toBe(pin);
  });

  test('would not, with any one number changed or any two rows swapped', () => {
    const unnoticed = [];
    let count = 0;
    tryChanges(ruleSet.rules, (where, isNoticed) => {
      count++;
      if (!isNoticed) unnoticed.push(where);
    });
    expect(count).toBeGreaterThan(10);
    expect(unnoticed).toEqual([]);
  });
});

describe.each(OF_0_1_0)('$game.id $name', (ruleSet) => {
  const printed = JSON.parse(gunzipSync(readFileSync(pinPathOf(ruleSet, 'json.gz'))));

  test('has every value that 0.1.0 printed for it, under the same key and in the same order', () => {
    const lines = (value) => JSON.stringify(value, null, 1).split('\n');
    expect(lines(cutDownTo(printed, ruleSet.rules))).toEqual(lines(printed));
  });

  test('is unchanged by a rule file of what 0.1.0 printed', async () => {
    const { game, mode, name } = ruleSet;
    const variant = { name, mode, ruleSet: name, overrides: printed };
    expect((await loadVariant(findSubject(game.id), variant)).rules).toEqual(ruleSet.rules);
  });
});
