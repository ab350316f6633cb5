import type { ComponentChildren, VNode } from 'preact';
import type { Cabinet } from '../../kit/cabinet.ts';
import { formatDay, formatNumber } from '../../kit/ui/format.ts';
import type { BoardEntry, BoardName } from '../../protocol/wire.ts';
import { nameOf, ownPlayerId } from '../data/identity.ts';
import type { RunNote } from '../data/past-run.ts';
import { watchAddress } from '../route.ts';
import { Details } from './run-details.tsx';
import { stageNameOf } from './stage-name.ts';

/** A run that came in a link or a file has no date. */
export type Row = Omit<BoardEntry, 'at'> & Partial<Pick<BoardEntry, 'at'>>;

interface BoardTableProps {
  readonly cabinet: Cabinet;
  readonly board: BoardName;
  readonly rows: readonly Row[];
  /** On a board whose runs can be raced. */
  readonly onRace?: (row: Row) => void;
}

const MEDALS = ['#ffd24d', '#d5dbe8', '#e39a62'];

export function localEntry(
  { id, playerId, score, stage, at, details }: RunNote,
  index: number,
): BoardEntry {
  const name = nameOf(playerId) ?? (playerId === ownPlayerId() ? 'You' : 'Another player');
  return {
    rank: index + 1,
    id,
    player: playerId,
    name,
    score,
    stage,
    at: new Date(at).toISOString(),
    details,
  };
}

function rankMark(rank: number): VNode {
  const medal = MEDALS[rank - 1];
  return (
    <span class={medal && 'records-medal'} style={{ '--medal': medal }}>
      {rank}
    </span>
  );
}

function row({ board, onRace }: BoardTableProps, entry: Row, isOwn: boolean): VNode {
  const { game, mode, level } = board;
  return (
    <tr key={entry.id} class={isOwn ? 'is-own' : undefined}>
      <td class="records-rank">{rankMark(entry.rank)}</td>
      <th scope="row">
        <a href={watchAddress(entry.id)} title="Watch this run">
          <bdi>{entry.name}</bdi>
        </a>
        {isOwn && <small class="records-you">you</small>}
        {onRace && (
          <button
            type="button"
            class="records-action"
            aria-label={`Race ${entry.name}`}
            onClick={() => onRace(entry)}
          >
            Race
          </button>
        )}
        {entry.details && <Details game={game} mode={mode} details={entry.details} />}
      </th>
      <td class="records-score">{formatNumber(entry.score)}</td>
      {!level && <td>{entry.stage}</td>}
      <td class="records-day">{entry.at && formatDay(Date.parse(entry.at))}</td>
    </tr>
  );
}

export function BoardTable(props: BoardTableProps): ComponentChildren {
  const { cabinet, board, rows } = props;
  if (rows.length === 0) return null;
  const ownId = ownPlayerId();
  return (
    <table class="records-table">
      <thead>
        <tr>
          <th class="records-rank">Rank</th>
          <th>Player</th>
          <th class="records-score">Score</th>
          {!board.level && <th class="records-stage">{stageNameOf(cabinet, board.mode)}</th>}
          <th class="records-day">Date</th>
        </tr>
      </thead>
      <tbody>{rows.map((entry) => row(props, entry, entry.player === ownId))}</tbody>
    </table>
  );
}
