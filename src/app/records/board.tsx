/** One board: the server's, or this device's while there is no other. */

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { boardOf, type Cabinet } from '../../kit/cabinet.ts';
import { Button } from '../../kit/ui/button.tsx';
import { asSentence, formatDay, formatNumber } from '../../kit/ui/format.ts';
import { endOfWeek } from '../../protocol/week.ts';
import { BOARD_SIZE, type BoardEntry, type BoardName, type Period } from '../../protocol/wire.ts';
import { bestIn } from '../data/bests.ts';
import { history } from '../data/history.ts';
import { nameOf, ownPlayerId } from '../data/identity.ts';
import { localBoard, type RunNote } from '../data/past-run.ts';
import { type Answer, fetchBoard } from '../online/api.ts';
import { isSameBoard } from '../online/board-name.ts';
import { deliveryText } from '../online/delivery-text.ts';
import { emptyOutbox } from '../online/outbox.ts';
import { shownProfile, standing } from '../online/standing.ts';
import { watchAddress } from '../route.ts';
import { Details } from './run-details.tsx';

const MEDALS = ['#ffd24d', '#d5dbe8', '#e39a62'];
const REFRESH_MS = 60_000;
const RETRY_MS = 15_000;

type BoardAnswer = Answer<readonly BoardEntry[]>;

interface BoardProps {
  readonly cabinet: Cabinet;
  readonly board: BoardName;
  readonly period: Period;
}

function localEntry(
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

/** The player's own row follows, if it is further down than the board goes. */
function withOwnPlace(
  entries: readonly BoardEntry[],
  board: BoardName,
  period: Period,
): readonly BoardEntry[] {
  const own = standing.value?.places.find(
    (place) => isSameBoard(place, board) && place.period === period,
  );
  const isBeyond =
    own && own.rank > BOARD_SIZE && !entries.some(({ player }) => player === own.player);
  return isBeyond ? [...entries, own] : entries;
}

function introOf(answer: BoardAnswer, isEmpty: boolean): string {
  if (answer.kind === 'ok') {
    return isEmpty ? 'No run yet: be the first.' : 'Choose a row to watch its run.';
  }
  const shown = isEmpty
    ? 'This device has no run for this board.'
    : 'These are the best runs on this device.';
  return `${asSentence(answer.message)} ${shown}`;
}

function weekEndText(): string {
  const time = new Date(endOfWeek(Date.now())).toLocaleString('en-GB', {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: '2-digit',
    minute: '2-digit',
  });
  return `This week ends on ${time}, your time.`;
}

/** It is read again now and then, and when the player's own runs or name have changed it. */
function useBoard(board: BoardName, period: Period): [BoardAnswer | undefined, () => void] {
  const [answer, setAnswer] = useState<BoardAnswer | undefined>(undefined);
  const [reads, setReads] = useState(0);
  const readAgain = (): void => setReads((count) => count + 1);
  const delivered = history.value?.filter(({ delivery }) => delivery.state === 'delivered').length;
  const { name, isSent } = shownProfile.value ?? {};

  useEffect(() => {
    let isWanted = true;
    let timer: number | undefined;
    void fetchBoard(board, period).then((fresh) => {
      if (!isWanted) return;
      setAnswer(fresh);
      if (fresh.kind === 'no-server') return;
      timer = window.setTimeout(readAgain, fresh.kind === 'ok' ? REFRESH_MS : RETRY_MS);
    });
    addEventListener('online', readAgain);
    return (): void => {
      isWanted = false;
      clearTimeout(timer);
      removeEventListener('online', readAgain);
    };
  }, [reads, delivered, name, isSent]);

  return [answer, readAgain];
}

function rankMark(rank: number): VNode {
  const medal = MEDALS[rank - 1];
  return (
    <span class={medal && 'records-medal'} style={{ '--medal': medal }}>
      {rank}
    </span>
  );
}

function row({ game, mode, level }: BoardName, entry: BoardEntry, isOwn: boolean): VNode {
  return (
    <tr key={entry.id} class={isOwn ? 'is-own' : undefined}>
      <td class="records-rank">{rankMark(entry.rank)}</td>
      <th scope="row">
        <a href={watchAddress(entry.id)} title="Watch this run">
          <bdi>{entry.name}</bdi>
        </a>
        {isOwn && <small class="records-you">you</small>}
        {entry.details && <Details game={game} mode={mode} details={entry.details} />}
      </th>
      <td class="records-score">{formatNumber(entry.score)}</td>
      {!level && <td>{entry.stage}</td>}
      <td class="records-day">{formatDay(Date.parse(entry.at))}</td>
    </tr>
  );
}

/** The way to a level's best run, and the score that the player has to beat. */
function levelHead(board: BoardName, level: number, leader: BoardEntry | undefined): VNode {
  const best = bestIn({ ...board, level, players: 1 });
  return (
    <div class="button-row button-row-small records-level-head">
      {leader && (
        <a class="button" href={watchAddress(leader.id)}>
          Watch the best run
        </a>
      )}
      <p>
        {best ? `Your best on this device: ${formatNumber(best.score)}` : 'Only a clear ranks.'}
      </p>
    </div>
  );
}

/** Another board needs another key. */
export function Board({ cabinet, board, period }: BoardProps): VNode {
  const [answer, readAgain] = useBoard(board, period);
  if (!answer) return <p class="records-page records-note">Loading…</p>;

  const stageName = boardOf(cabinet, board.mode)?.stageName ?? cabinet.stageName;
  const ownId = ownPlayerId();
  const localRuns = localBoard(history.value ?? [], board, period, Date.now());
  const isOnline = answer.kind === 'ok';
  const entries = isOnline ? withOwnPlace(answer.value, board, period) : localRuns.map(localEntry);
  const ownBest = localRuns.find(({ playerId }) => playerId === ownId);
  const isBestMissing = isOnline && ownBest && ownBest.delivery.state !== 'delivered';

  function tryAgain(): void {
    readAgain();
    void emptyOutbox();
  }

  return (
    <div class="records-page">
      <p class={isOnline ? 'records-note' : 'records-note is-warning'} role="status">
        {[introOf(answer, entries.length === 0), period === 'week' && weekEndText()]
          .filter(Boolean)
          .join(' ')}
      </p>
      {board.level && levelHead(board, board.level, entries[0])}
      {isBestMissing && (
        <p class="records-note">
          {`Your run of ${formatNumber(ownBest.score)} points is not here. ${asSentence(deliveryText(ownBest))}`}
        </p>
      )}
      {!isOnline && answer.kind !== 'no-server' && (
        <div class="button-row">
          <Button onPress={tryAgain}>Try again</Button>
        </div>
      )}
      {entries.length > 0 && (
        <table class="records-table">
          <thead>
            <tr>
              <th class="records-rank">Rank</th>
              <th>Player</th>
              <th class="records-score">Score</th>
              {!board.level && <th class="records-stage">{stageName}</th>}
              <th class="records-day">Date</th>
            </tr>
          </thead>
          <tbody>{entries.map((entry) => row(board, entry, entry.player === ownId))}</tbody>
        </table>
      )}
    </div>
  );
}
