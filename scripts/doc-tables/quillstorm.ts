import type { EnemyKind } from '../../src/games/quillstorm/rules/enemies.ts';
import { STANDARD_RULES } from '../../src/games/quillstorm/rules/index.ts';
import type { Rarity, Upgrade } from '../../src/games/quillstorm/rules/upgrades.ts';
import { firstAppearance } from '../../src/games/quillstorm/sim/scaling.ts';
import { describeEffects } from '../../src/games/quillstorm/view/ui/stat-labels.ts';
import { formatPercent } from '../../src/kit/ui/format.ts';
import type { Tables } from './table.ts';

const { quills, enemies, upgrades } = STANDARD_RULES;

const RARITIES: readonly Rarity[] = ['common', 'uncommon', 'rare', 'epic', 'legendary'];

function upgradeRow(upgrade: Upgrade): (string | number)[] {
  const effects = describeEffects(upgrade).map(({ text }) => text);
  return [upgrade.name, upgrade.rarity, effects.join(', '), upgrade.maxStacks ?? ''];
}

export const QUILLSTORM_TABLES: Tables = {
  coats: [
    ['Coat', 'From this share of quills', 'Speed', 'Damage', 'Damage taken', 'Regrowth'],
    ...quills.states.map(({ id, fromPercent, speed, damage, damageTaken, regen }) => [
      id,
      ...[fromPercent / 100, speed, damage, damageTaken, regen].map(formatPercent),
    ]),
  ],
  enemies: [
    ['Enemy', 'First wave', 'Health', 'Damage', 'Speed, px/s', 'Points'],
    ...Object.entries(enemies).map(([kind, enemy]) => [
      enemy.name,
      firstAppearance(STANDARD_RULES, kind as EnemyKind),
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
