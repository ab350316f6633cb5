import './build-list.css';
import type { VNode } from 'preact';
import type { BuildRow } from '../../kit/game-view.ts';
import { formatNumber } from '../../kit/ui/format.ts';

/** What each choice dealt, the most first. */
export function BuildList({ rows }: { readonly rows: readonly BuildRow[] }): VNode {
  const most = Math.max(1, ...rows.map(({ dealt }) => dealt));
  return (
    <ul class="build-list" aria-label="Your build">
      {[...rows]
        .sort((a, b) => b.dealt - a.dealt)
        .map(({ id, icon, name, level, dealt, note }) => (
          <li key={id} style={{ '--share': dealt / most }}>
            {icon}
            <span class="build-name">
              {name} <small>{level}</small>
              {note && <span class="build-note">{note}</span>}
            </span>
            {Math.round(dealt) > 0 && (
              <b>
                {formatNumber(Math.round(dealt))}
                <span class="spoken"> damage</span>
              </b>
            )}
          </li>
        ))}
    </ul>
  );
}
