import { at } from '../../../../engine/lists.ts';
import { seconds } from '../../../../engine/time.ts';
import type { Ending, Figure } from '../../../../kit/game-view.ts';
import { formatNumber, formatTicks } from '../../../../kit/ui/format.ts';
import { bossOf } from '../../rules/bosses.ts';
import { enemyOf } from '../../rules/enemies.ts';
import type { State } from '../../sim/state.ts';

export function causeOf({ rules, table, ending, number }: State): string {
  switch (ending) {
    case null:
      return '';
    case 'won':
      if (rules.isCustom) return table.level.name;
      return rules.carriesOn
        ? 'Every level, on one paddle.'
        : `Level ${number}: ${at(rules.levels, number - 1).name}`;
    case 'ball':
      return 'One lost ball too many wore the paddle away.';
    case 'one-ball':
      return 'This level allows only one ball.';
    case 'overtime':
      return 'The last of the paddle frayed away in overtime.';
    case 'boss':
      return `${bossOf(rules.bosses, table.world.id).name} broke the last of the paddle.`;
    default:
      return `A ${enemyOf(rules.enemies, ending).name.toLowerCase()} got through and took the last of the paddle.`;
  }
}

function headlineOf({ rules, won, number }: State): string {
  if (!won) return 'Game over';
  return number === rules.levels.length && !rules.isCustom
    ? 'Champion of the toy box!'
    : 'Level cleared!';
}

export function figure(label: string, count: number): Figure {
  return { label, value: formatNumber(count) };
}

function progressFigures({ rules, table, clear, number, stats }: State): Figure[] {
  if (rules.carriesOn) {
    return [
      figure('Level', number),
      figure('Cleared', stats.levels),
      figure('Bonus stages', stats.bonusPoints),
      figure('Paddle lost', stats.widthLost),
    ];
  }
  const par = seconds(at(rules.levels, number - 1).parSeconds);
  const left = table.boss
    ? figure('Boss phase', table.boss.phase + 1)
    : figure('Bricks left', table.targetsLeft);
  return [
    { label: 'Time', value: formatTicks(clear?.ticks ?? table.clock) },
    { label: 'Par', value: formatTicks(par) },
    clear ? figure('Time bonus', clear.timeBonus) : left,
    stats.bonusPoints > 0
      ? figure('Bonus stage', stats.bonusPoints)
      : figure('Paddle lost', stats.widthLost),
  ];
}

export function describeEnding(state: State): Ending {
  const { bricks, enemies, ballsLost, bestCombo } = state.stats;
  return {
    headline: headlineOf(state),
    cause: causeOf(state),
    figures: [
      ...progressFigures(state),
      figure('Bricks', bricks),
      figure('Enemies', enemies),
      figure('Balls lost', ballsLost),
      { label: 'Best combo', value: `×${bestCombo}` },
    ],
  };
}
