import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { loadRuleSet, ruleSetsOf } from '../../../engine/rule-set.ts';
import { teddyball } from '../game.ts';
import { STAGE } from './art/design.ts';
import { view } from './index.ts';
import { pagesOf } from './ui/guide.tsx';

const { rules } = await loadRuleSet(teddyball);

test.each(ruleSetsOf(teddyball))('$rules has the table that is drawn', async (name) => {
  const { table } = (await loadRuleSet(teddyball, name)).rules;
  expect(table).toMatchObject(STAGE);
  expect(view.world).toMatchObject({ width: table.width, height: table.height });
});

test('the words that are handed no rules agree with the current ones', () => {
  expect(view.modes[0].blurb).toContain(`${rules.levels.length} levels`);
  expect(view.controls.assistHelp.tough.includes('half')).toBe(rules.tough.harmShare === 0.5);
});

test.each([
  ['campaign-1', /A falling ball waits.*in turn in the last/],
  ['campaign-2', /Frost marks the floor.*at random in the last.*spawners slow down/],
])('the guide tells the twists of %s', async (name, words) => {
  const own = (await loadRuleSet(teddyball, { rules: name })).rules;
  expect(render(pagesOf({ rules: own, rulesByMode: {} }).Threats())).toMatch(words);
});

test('the guide shows the rules that it is handed', () => {
  const { paddle, scoring, powerUps, enemies } = rules;
  const changed = {
    ...rules,
    paddle: { ...paddle, lostBallCost: 17 },
    scoring: { ...scoring, bumper: 33 },
    powerUps: { ...powerUps, weights: { multiball: 1 }, multiballFan: [-1, 0, 1] },
    enemies: { bat: { ...enemies.bat, name: 'Moth', points: 123 } },
  };
  const marathon = { ...rules, paddle: { ...paddle, clearHeal: 21 } };
  const pages = pagesOf({ rules: changed, rulesByMode: { campaign: changed, marathon } });
  const textOf = (label) => render(pages[label]());

  expect(textOf('Basics')).toMatch(/takes 17 of its width.*heals 21/);
  expect(textOf('Parts')).toContain('33 points');
  expect(textOf('Power-ups')).toContain('3 more');
  expect(textOf('Power-ups')).not.toContain('Laser');
  expect(textOf('Threats')).toMatch(/Moth.*123 points/);
  expect(textOf('Threats')).not.toContain('Slime');
});
