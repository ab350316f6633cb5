import './stats-panel.css';
import type { VNode } from 'preact';
import { keysOf } from '../../../../engine/lists.ts';
import type { StateProps } from '../../../../kit/game-view.ts';
import { formatNumber } from '../../../../kit/ui/format.ts';
import { runningSpeed } from '../../sim/player-movement.ts';
import type { State, Stats } from '../../sim/state.ts';
import { quillStateOf, statsWith, wholeQuills } from '../../sim/stats.ts';
import { describeLevel, ownedCards } from './build.tsx';
import { screensOf } from './screens.ts';
import { STAT_LABELS } from './stat-labels.ts';

function row(label: string, value: string, change = 0): VNode {
  return (
    <div key={label} class={change > 0 ? 'raised' : change < 0 ? 'lowered' : undefined}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function StatsPanel({ state }: StateProps<State>): VNode {
  const { rules, stats, player, ascent } = state;
  const base = statsWith(rules, {}, ascent?.hero);
  // What the porcupine can do this instant, its coat of quills counted in.
  const now: Stats = {
    ...stats,
    damage: stats.damage * quillStateOf(state).damage,
    moveSpeed: runningSpeed(state),
  };

  return (
    <aside class="stats-panel" aria-label="Stats">
      <h2>Stats</h2>
      <dl>
        {row('Health', formatNumber(Math.ceil(player.health)))}
        {row('Quills', formatNumber(wholeQuills(state)))}
        {row('Kills', formatNumber(state.tally.kills))}
        {keysOf(STAT_LABELS).map((stat) =>
          row(STAT_LABELS[stat].name, STAT_LABELS[stat].show(now[stat]), now[stat] - base[stat]),
        )}
        {screensOf(state)
          .moreStats(state)
          .map(({ label, value }) => row(label, value))}
      </dl>
      <ul aria-label="Upgrades">
        {ownedCards(state).map((card) => (
          <li key={card.id} class={card.rarity}>
            {`${card.name} ${describeLevel(state, card)}`.trim()}
          </li>
        ))}
      </ul>
    </aside>
  );
}
