import type { Mode } from '../../src/engine/game.ts';
import { keysOf } from '../../src/engine/lists.ts';
import { minutes } from '../../src/engine/time.ts';
import { joust } from '../../src/games/joust/game.ts';
import { ARCADE_RULES, CLASSIC_RULES, type Rules } from '../../src/games/joust/rules/index.ts';
import type { Easing } from '../../src/games/joust/rules/waves.ts';
import { formatNumber, formatSeconds } from '../../src/kit/ui/format.ts';
import type { Tables } from './table.ts';

function eased(easing: Easing | null, ticks: number, show: (ticks: number) => string): string {
  if (!easing) return show(ticks);
  return `${show(easing.ticks)} up to wave ${easing.lastWave}, then ${show(ticks)}`;
}

function livesOf({ lives: { start, max, bonusEveryWaves, bonusEveryPoints } }: Rules): string {
  const parts = [
    start,
    bonusEveryWaves && `one more every ${bonusEveryWaves} waves`,
    bonusEveryPoints && `one more every ${formatNumber(bonusEveryPoints)} points`,
    max && `up to ${max}`,
  ];
  return parts.filter(Boolean).join(', ');
}

const MODE_ROWS: Readonly<Record<string, (rules: Rules, mode: Mode<Rules>) => string>> = {
  'Enemies in a wave': ({ waves }) => `wave + ${waves.baseCount}, up to ${waves.maxCount}`,
  'First Knight; first Shadow Lord': ({ waves: { unlocks } }) =>
    `wave ${unlocks.knight}; ${unlocks.shadowLord}`,
  'An egg hatches after': ({ waves, eggs }) =>
    eased(waves.easedHatching, eggs.hatchTicks, formatSeconds),
  "A Buzzard Rider's ticks between flaps": ({ waves, enemies }) =>
    eased(waves.easedBuzzardFlaps, enemies.buzzard.flapInterval, String),
  'A hint in wave 1': ({ waves }) => (waves.lastHintWave > 0 ? 'yes' : 'no'),
  Lives: livesOf,
  'Most players': (_, mode) => String(mode.maxPlayers),
  'Longest run': (_, mode) => `${mode.longestRunTicks / minutes(1)} minutes`,
};

const { enemies, scoring } = CLASSIC_RULES;

export const JOUST_TABLES: Tables = {
  modes: [
    ['', ...Object.keys(joust.modes).map((name) => `\`${name}\``)],
    ...Object.entries(MODE_ROWS).map(([label, cellOf]) => [
      label,
      ...Object.values(joust.modes).map((mode) =>
        cellOf(mode.ruleSets[mode.currentRules] as Rules, mode),
      ),
    ]),
  ],
  riders: [
    ['Rider', 'Speed, px a tick', 'Ticks between flaps', 'Points', 'In `arcade`', 'Hatches as'],
    ...keysOf(enemies).map((kind) => [
      enemies[kind].name,
      enemies[kind].speed,
      enemies[kind].flapInterval,
      scoring.riders[kind],
      formatNumber(ARCADE_RULES.scoring.riders[kind]),
      enemies[enemies[kind].hatchesInto].name,
    ]),
  ],
};
