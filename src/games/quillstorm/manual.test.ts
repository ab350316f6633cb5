import { expect, test } from 'vitest';
import { pageWithTables, type Tables } from '../../../scripts/doc-tables.ts';
import { formatPercent } from '../../kit/ui/format.ts';
import type { Rarity, Upgrade } from './rules/upgrades.ts';
import { STANDARD_RULES } from './rules/v1/index.ts';
import { firstAppearance } from './sim/scaling.ts';
import { describeEffects } from './view/ui/stat-labels.ts';

const { quills, enemies, upgrades } = STANDARD_RULES;

const RARITIES: readonly Rarity[] = ['common', 'uncommon', 'rare', 'epic', 'legendary'];

function upgradeRow(upgrade: Upgrade): (string | number)[] {
  const effects = describeEffects(upgrade).map(({ text }) => text);
  return [upgrade.name, upgrade.rarity, effects.join(', '), upgrade.maxStacks ?? ''];
}

const TABLES: Tables = {
  coats: [
    ['Coat', 'From this share of quills', 'Speed', 'Damage', 'Damage taken', 'Regrowth'],
    ...quills.states.map(({ id, fromPercent, speed, damage, damageTaken, regen }) => [
      id,
      ...[fromPercent / 100, speed, damage, damageTaken, regen].map(formatPercent),
    ]),
  ],
  enemies: [
    ['Enemy', 'First wave', 'Health', 'Damage', 'Speed, px/s', 'Points'],
    ...Object.values(enemies).map((enemy) => [
      enemy.name,
      firstAppearance(STANDARD_RULES, enemy),
      enemy.health,
      enemy.damage,
      enemy.speed,
      enemy.points,
    ]),
  ],
  upgrades: [
    ['Upgrade', 'Rarity', 'Effects', 'At most'],
    ...RARITIES.flatMap((rarity) =>
      upgrades.filter((upgrade) => upgrade.rarity === rarity).map(upgradeRow),
    ),
  ],
};

test('the manual says what the rules say; `npm run doc-tables` writes its tables anew', async () => {
  const { path, page } = pageWithTables('quillstorm.md', TABLES);
  await expect(page).toMatchFileSnapshot(path);
});
