import { describe, expect, it } from 'vitest';
import { advanceBotRun, startBotRun } from '../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { loadRuleSet, ruleSetsOf } from '../../../engine/rule-set.ts';
import { phaseOf } from '../../../engine/run.ts';
import { overrideRules } from '../../../lab/core/overrides.ts';
import { quillstorm } from '../game.ts';
import { BOSS_NAMES } from '../lab/boss-names.ts';
import { newRun } from '../sim/testing/scene.ts';
import { bossesOf, rowOf } from './roles.ts';
import { STANDARD_RULES } from './v1/index.ts';

const RULE_SETS = await Promise.all(
  ruleSetsOf(quillstorm).map((name) => loadRuleSet(quillstorm, name)),
);

describe.each(RULE_SETS)('$name', ({ rules }) => {
  it('gives each upgrade an id of its own', () => {
    expect(new Set(rules.upgrades.map(({ id }) => id)).size).toBe(rules.upgrades.length);
  });

  it('has no boss that the lab does not time by its name', () => {
    const names = bossesOf(rules).map((kind) => [kind, rowOf(rules, kind).name]);
    expect(BOSS_NAMES).toMatchObject(Object.fromEntries(names));
  });
});

it.each(['lifeLeech', 'Life Leech'])('lets a rule file change an upgrade as %s', (key) => {
  const changes = { upgrades: { [key]: { name: 'Sip', 'effects.lifesteal': 3 } } };
  const { upgrades } = overrideRules(STANDARD_RULES, changes, [STANDARD_RULES]);
  const state = newRun({ rules: { upgrades }, upgrades: ['Sip'] });
  expect(state.build).toEqual({ lifeLeech: 1 });
  expect(state.stats.lifesteal).toBe(0.03);
});

it('plays a set that has only some of the kinds', () => {
  const { swooper, flyingBoss } = STANDARD_RULES.enemies;
  const rules = { ...STANDARD_RULES, enemies: { swooper, flyingBoss } };
  const botRun = startBotRun(
    { ...RULE_SETS[0], rules },
    { limits: SKILLS.expert, nonce: 1, options: { level: 4 } },
  );
  const met = new Set();
  while (phaseOf(botRun.run) !== 'over' && botRun.run.state.wave.number < 6) {
    advanceBotRun(botRun);
    for (const { kind } of botRun.run.state.enemies) met.add(kind);
  }
  expect([...met]).toEqual(['swooper', 'flyingBoss']);
});
