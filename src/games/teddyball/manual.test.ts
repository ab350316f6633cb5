import { expect, test } from 'vitest';
import { pageWithTables, type Tables } from '../../../scripts/doc-tables.ts';
import { keysOf, lookUp } from '../../engine/lists.ts';
import { formatNumber, formatPercent, formatSeconds } from '../../kit/ui/format.ts';
import type { Difficulty } from './rules/difficulty.ts';
import { BASE_RULES } from './rules/v2/base.ts';
import { difficultyAt } from './sim/difficulty.ts';
import { POWER_UP_LORE } from './view/ui/lore.ts';

const { difficulty, enemies, powerUps } = BASE_RULES;

const SHOWN_LEVELS = [1, 50, 100];

const DIFFICULTY_ROWS: Readonly<Record<string, (row: Difficulty) => string | number>> = {
  'Ball speed, px a tick': ({ ballSpeed }) => formatNumber(ballSpeed),
  'Extra hits for a `1`, `2` or `3` brick': ({ healthBonus }) => healthBonus,
  'Starting width, px': ({ paddleWidth }) => paddleWidth,
  'Chance that a brick drops a power-up': ({ dropChance }) => formatPercent(dropChance),
  'Most enemies, without spawners': ({ maxEnemies }) => maxEnemies,
  "Enemies' speed": ({ enemyPace }) => `${formatNumber(enemyPace)}×`,
  'Time between enemies': ({ enemyTicks }) => formatSeconds(enemyTicks),
};

const TABLES: Tables = {
  difficulty: [
    ['', ...SHOWN_LEVELS.map((level) => `Level ${level}`)],
    ...Object.entries(DIFFICULTY_ROWS).map(([label, cellOf]) => [
      label,
      ...SHOWN_LEVELS.map((level) => cellOf(difficultyAt(difficulty, level))),
    ]),
  ],
  enemies: [
    ['Enemy', 'First level', 'Hits', 'Points', 'Its death heals, px', 'Its escape costs, px'],
    ...keysOf(enemies).map((kind) => {
      const { name, firstLevel, health, points, heal, harm } = enemies[kind];
      return [name, firstLevel, health, points, heal, harm || 'It stays high'];
    }),
  ],
  'power-ups': [
    ['Power-up', 'Does', 'Lasts', 'Weight among drops'],
    ...keysOf(powerUps.weights).map((kind) => {
      const ticks = lookUp(powerUps.durations, kind);
      const { name, text } = POWER_UP_LORE[kind];
      return [name, text, ticks ? formatSeconds(ticks) : '', powerUps.weights[kind]];
    }),
  ],
};

test('the manual says what the rules say; `npm run doc-tables` writes its tables anew', async () => {
  const { path, page } = pageWithTables('teddyball.md', TABLES);
  await expect(page).toMatchFileSnapshot(path);
});
