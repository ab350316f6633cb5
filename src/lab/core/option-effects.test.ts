import { expect, test } from 'vitest';
import { seedFrom } from '../../engine/hashes.ts';
import { bellCurve, createRandom, pick } from '../../engine/random.ts';
import { effectsOf } from './option-effects.ts';
import { wholeNumbers } from './plan.ts';

const IDS = [...'abcdefghijkl'];
const OPTIONS = [...IDS, 'never offered'].map((id) => ({
  id,
  name: id.toUpperCase(),
  group: 'common',
}));

function rollTrials(worths) {
  const random = createRandom(seedFrom('trials'));
  return wholeNumbers(1, 1500).map(() => {
    const choices = wholeNumbers(1, 4).map((stage) => {
      const offered = new Set();
      while (offered.size < 3) offered.add(pick(random, IDS));
      return { stage, offered: [...offered], taken: pick(random, [...offered]) };
    });
    const gained = choices.reduce((sum, { taken }) => sum + (worths[taken] ?? 0), 0);
    return { choices, stageReached: 15 + gained + 3 * bellCurve(random) };
  });
}

test('finds an option that was made strong and one that was made weak, with their sizes', () => {
  const [strong, weak, ...others] = effectsOf(OPTIONS, rollTrials({ a: 3, b: -3 }));
  expect([strong.verdict, weak.verdict]).toEqual(['strong', 'weak']);
  // Against the other eleven, whose mean worth is −3/11.
  expect(strong.effect.low).toBeLessThan(3 + 3 / 11);
  expect(strong.effect.high).toBeGreaterThan(3 + 3 / 11);
  expect(strong.effect.high - strong.effect.low).toBeLessThan(1);
  expect(others.filter(({ verdict }) => verdict !== 'ordinary')).toMatchObject([
    { id: 'never offered', name: 'NEVER OFFERED', taken: 0, effect: null, verdict: 'unknown' },
  ]);
});

test('tells none apart when all are alike', () => {
  const verdicts = effectsOf(OPTIONS, rollTrials({})).map(({ verdict }) => verdict);
  expect(verdicts.slice(0, -1)).toEqual(IDS.map(() => 'ordinary'));
});
