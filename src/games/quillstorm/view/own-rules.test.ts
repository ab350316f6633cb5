import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { describe, expect, it } from 'vitest';
import { loadRuleSet, ruleSetsOf } from '../../../engine/rule-set.ts';
import { quillstorm } from '../game.ts';
import { newRun } from '../sim/testing/scene.ts';
import { FLOOR } from './art/scenery/easel.ts';
import { view } from './index.ts';
import { Guide, pagesFor } from './ui/guide.tsx';
import { hintFor } from './ui/hints.tsx';
import { statNotes } from './ui/stat-labels.ts';

it.each(ruleSetsOf(quillstorm))('has a stage and a floor that fit $rules', async (name) => {
  const { world } = (await loadRuleSet(quillstorm, name)).rules;
  expect(world).toMatchObject({ ...view.world, floorY: FLOOR });
});

it.each(view.modes)('says of $id, before it is loaded, what its rules say', async (mode) => {
  const { rules } = await loadRuleSet(quillstorm, { mode: mode.id });
  expect(mode.blurb).toContain(`${rules.waves.lastWave} waves`);
  expect(view.controls.assistHelp.tough.includes('half')).toBe(rules.tough.damageShare === 0.5);
});

describe('under changed rules', () => {
  const coat = { speed: 1, regen: 1 };
  const phase = { shotTicks: 60, shots: 1, diveCooldownTicks: 60 };
  const state = newRun({
    rules: {
      quills: {
        volleyCost: 2,
        blastDamageShare: 0.35,
        states: [
          { ...coat, id: 'full', fromPercent: 55, damage: 1, damageTaken: 0.5 },
          { ...coat, id: 'naked', fromPercent: 0, damage: 0, damageTaken: 1.5 },
        ],
      },
      loot: { chestHeal: 17 },
      enemies: {
        spitter: { health: 123, shotTicks: 270 },
        flyingBoss: { phases: [1, 0.6].map((share) => ({ ...phase, fromHealthShare: share })) },
      },
      upgrades: [{ id: 'pin', name: 'Pin', rarity: 'rare', effects: { damage: 77 } }],
    },
  });
  const { rules } = state;

  it('the guide shows their numbers', () => {
    const opening = renderToString(h(Guide, { rules, rulesByMode: {} }));
    expect(opening).toMatch(/costs 2 quills.*heals 17.*with 55% of your quills/);
    const { Enemies, Upgrades } = pagesFor(rules);
    expect(renderToString(h(Enemies))).toMatch(/Health 123.*every 4\.5 s.*at 60% of its health/);
    expect(renderToString(h(Upgrades))).toMatch(/Pin.*\+77% damage/);
  });

  it('so do the hints and the cards', () => {
    state.player.quills = 0;
    expect(hintFor(state)).toContain('Hits hurt 3× as much');
    expect(statNotes(rules).blast).toContain('35%');
  });
});
