import { describe, expect, it } from 'vitest';
import { keysOf } from '../../../engine/lists.ts';
import type { Rarity } from '../rules/upgrades.ts';
import { marginFor } from './testing/odds.ts';
import { type Measurements, PROBES, TRIALS } from './testing/probes.ts';
import { scene, takeCard, times } from './testing/scene.ts';

const BASE: Measurements = {
  damage: 10,
  critChance: 0,
  critDamage: 2,
  volleysPerSecond: 3,
  quillsPerVolley: 1,
  quillSpeed: 800,
  quillThickness: 6,
  enemiesPierced: 0,
  bounces: 0,
  homing: 0,
  blastRadius: 0,
  maxQuills: 30,
  quillsRegrownPerSecond: 1,
  health: 100,
  hitsBlocked: 0,
  lifesteal: 0,
  runSpeed: 300,
  jumpHeight: 140.17, // 580² ÷ (2 × 1200)
  companions: 0,
  chestChance: 0.01,
};

/** What each card changes. Every probe runs for every card, so all else must stay as in BASE. */
const CARDS: [name: string, rarity: Rarity, changes: Partial<Measurements>][] = [
  ['Sharp Quills', 'common', { damage: 11 }],
  ['Quick Draw', 'common', { volleysPerSecond: 3.45 }],
  ['Extra Quills', 'common', { maxQuills: 35 }],
  ['Quick Recovery', 'common', { quillsRegrownPerSecond: 1.2 }],
  ['Light Feet', 'common', { runSpeed: 330 }],
  ['Aerodynamic Quills', 'common', { quillSpeed: 960 }],
  ['Thick Hide', 'common', { health: 120 }],
  ['Thick Quills', 'common', { quillThickness: 7.8 }],
  ['Life Leech', 'common', { lifesteal: 0.05 }],
  ['Lucky Find', 'common', { chestChance: 0.035, critChance: 0.025 }],

  ['Razor Quills', 'uncommon', { damage: 12 }],
  ['Rapid Fire', 'uncommon', { volleysPerSecond: 3.75 }],
  ['Quill Overload', 'uncommon', { maxQuills: 40 }],
  ['Vital Points', 'uncommon', { critChance: 0.1 }],
  ['Double Shot', 'uncommon', { quillsPerVolley: 2 }],
  ['Strong Legs', 'uncommon', { jumpHeight: 168.2 }],
  ['Combat Training', 'uncommon', { damage: 11, runSpeed: 330 }],
  ['Explosive Tips', 'uncommon', { blastRadius: 40 }],
  ['Energy Shield', 'uncommon', { hitsBlocked: 1 }],
  ['Seeker Quills', 'uncommon', { homing: 0.3 }],
  ['Fortune Seeker', 'uncommon', { chestChance: 0.06, critChance: 0.05 }],

  ['Piercing Quills', 'rare', { enemiesPierced: 1 }],
  ['Bouncing Quills', 'rare', { bounces: 2 }],
  ['Deadly Precision', 'rare', { critChance: 0.15, critDamage: 2.5 }],
  ['Lethal Quills', 'rare', { damage: 13.5 }],
  ['Triple Shot', 'rare', { quillsPerVolley: 3 }],
  ['Endless Quills', 'rare', { maxQuills: 45, quillsRegrownPerSecond: 1.3 }],
  ['Glass Cannon', 'rare', { damage: 15, health: 70 }],
  ['Cluster Bombs', 'rare', { blastRadius: 60, damage: 12 }],
  ['Reinforced Shield', 'rare', { hitsBlocked: 2, health: 115 }],
  ['Baby Buddy', 'rare', { companions: 1 }],
  ['Treasure Hunter', 'rare', { chestChance: 0.085, critChance: 0.075, damage: 10.5 }],

  ['Impaling Quills', 'epic', { enemiesPierced: 3 }],
  ['Shotgun Burst', 'epic', { quillsPerVolley: 5 }],
  ['Berserker', 'epic', { volleysPerSecond: 4.5, runSpeed: 390, damage: 8 }],
  ['Critical Master', 'epic', { critChance: 0.25, critDamage: 3 }],
  ['Armored Porcupine', 'epic', { health: 150, maxQuills: 50 }],
  ['Speed Demon', 'epic', { runSpeed: 420, quillSpeed: 1200 }],
  ['Devastation', 'epic', { blastRadius: 100, damage: 14 }],
  ['Porcupine Pack', 'epic', { companions: 2 }],
  ['Fortress', 'epic', { hitsBlocked: 3, health: 130 }],
  ['Smart Missiles', 'epic', { homing: 0.7, enemiesPierced: 1 }],
  ['Golden Touch', 'epic', { chestChance: 0.135, critChance: 0.125, health: 110 }],

  ['Quill Storm', 'legendary', { volleysPerSecond: 6, quillsPerVolley: 3, damage: 9 }],
  [
    'Sniper Quills',
    'legendary',
    { damage: 20, enemiesPierced: 5, volleysPerSecond: 2.1, quillSpeed: 1440 },
  ],
  ['Pinball Wizard', 'legendary', { bounces: 5, damage: 13, quillSpeed: 1040 }],
  ['Quill Infinity', 'legendary', { maxQuills: 80, quillsRegrownPerSecond: 2 }],
  ['Glass God', 'legendary', { damage: 25, critChance: 0.3, critDamage: 3, health: 50 }],
  ['Nuclear Quills', 'legendary', { blastRadius: 150, damage: 18, volleysPerSecond: 2.1 }],
  ['Porcupine Army', 'legendary', { companions: 4 }],
  ['Vampire Lord', 'legendary', { lifesteal: 0.15, damage: 13 }],
  ['Immortal Fortress', 'legendary', { hitsBlocked: 5, health: 150 }],
  ['Midas', 'legendary', { chestChance: 0.21, critChance: 0.2, damage: 11.5 }],
];

function expectMeasurements(upgrades: string[], expected: Partial<Measurements>) {
  for (const probe of keysOf(expected)) {
    const wanted = expected[probe] ?? Number.NaN;
    const seen = PROBES[probe](upgrades);
    const isOdds = probe === 'critChance' || probe === 'chestChance';
    const margin = isOdds ? marginFor(wanted, TRIALS) : wanted * 0.004 + 1e-6;
    expect
      .soft(Math.abs(seen - wanted), `${probe}: saw ${seen}, wanted ${wanted}`)
      .toBeLessThanOrEqual(margin);
  }
}

describe('each upgrade, measured in play', () => {
  it('starts from the base porcupine', () => expectMeasurements([], BASE));

  it('is one of these 53, with this rarity', () => {
    const deck = scene().rules.upgrades.map(({ name, rarity }) => `${name}: ${rarity}`);
    expect(deck).toHaveLength(53);
    expect(deck.sort()).toEqual(CARDS.map(([name, rarity]) => `${name}: ${rarity}`).sort());
  });

  it.each(CARDS)('%s (%s) gives %o and nothing else', (name, _, changes) => {
    expectMeasurements([name], { ...BASE, ...changes });
  });
});

describe('upgrades together', () => {
  it('add their bonuses, and apply the sum once', () => {
    const build = ['Sharp Quills', 'Razor Quills', 'Lethal Quills', 'Berserker', 'Rapid Fire'];
    expectMeasurements(build, { damage: 14.5, volleysPerSecond: 5.25 });
    expectMeasurements(times(3, 'Light Feet'), { runSpeed: 390 });
    expectMeasurements(times(2, 'Strong Legs'), { jumpHeight: 196.2 });
  });

  it('blast as far as the largest radius, and 10 px more for each further one', () => {
    expectMeasurements(times(2, 'Explosive Tips'), { blastRadius: 50 });
    expectMeasurements(['Explosive Tips', 'Devastation', 'Cluster Bombs'], { blastRadius: 120 });
  });

  it.each([
    [0, [], 0.01, 0],
    [10, ['Fortune Seeker'], 0.06, 0.05],
    [25, ['Fortune Seeker', 'Treasure Hunter'], 0.135, 0.125],
    [50, ['Midas', 'Fortune Seeker'], 0.26, 0.25],
    [90, ['Midas', 'Golden Touch', 'Golden Touch'], 0.26, 0.25],
  ])('turn %i prosperity into chests and crits, up to 50', (_, build, chestChance, critChance) => {
    expectMeasurements(build, { chestChance, critChance });
  });

  it('never take the most health under 10', () => {
    expectMeasurements(['Glass God', ...times(4, 'Glass Cannon')], { health: 10 });
  });

  it('never make a quill harmless', () => {
    expect(PROBES.damage(times(8, 'Berserker'))).toBeGreaterThan(0);
  });

  it('heal by as much as they raise the most health, and cut only what no longer fits', () => {
    const state = scene();
    state.player.health = 60;
    takeCard(state, 'Thick Hide');
    expect(state.player.health).toBe(80);
    takeCard(state, 'Glass Cannon');
    expect(state.player.health).toBe(80);
    takeCard(state, 'Glass Cannon');
    expect(state.player.health).toBe(60);
  });
});
