import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { at } from '../../engine/lists.ts';
import { CABINETS, findCabinet } from '../../games/cabinets.ts';
import type { BoardLabel, Cabinet } from '../../kit/cabinet.ts';
import { leaveFor } from '../../kit/router.ts';
import { asSentence, formatDay, formatNumber } from '../../kit/ui/format.ts';
import { TabPanel, Tabs } from '../../kit/ui/tabs.tsx';
import type { BoardEntry, Period } from '../../protocol/wire.ts';
import { history } from '../data/history.ts';
import { ownPlayerId } from '../data/identity.ts';
import { localBoard, type RunNote } from '../data/past-run.ts';
import { ownName } from '../data/profile.ts';
import { type Answer, type Failure, fetchBoard } from '../online/api.ts';
import { boardAddress, watchAddress } from '../route.ts';

const PERIOD_NAMES: Readonly<Record<Period, string>> = { all: 'All time', week: 'This week' };
const MEDALS = ['#ffd24d', '#d5dbe8', '#e39a62'];

interface BoardProps {
  readonly cabinet: Cabinet;
  readonly mode: string;
  readonly rules: string;
  readonly period: Period;
}

function localEntry({ id, playerId, score, stage, at }: RunNote, index: number): BoardEntry {
  const name = ownName() ?? 'You';
  return {
    rank: index + 1,
    id,
    player: playerId,
    name,
    score,
    stage,
    at: new Date(at).toISOString(),
  };
}

function whyLocal(failure: Failure): string {
  if (failure.kind === 'refused') return asSentence(failure.message);
  return failure.kind === 'no-server' ? 'This site has no server.' : 'The server is out of reach.';
}

function rankMark(rank: number): VNode {
  const medal = MEDALS[rank - 1];
  return (
    <span class={medal && 'records-medal'} style={{ '--medal': medal }}>
      {rank}
    </span>
  );
}

function row(entry: BoardEntry, isOwn: boolean): VNode {
  return (
    <tr key={entry.id} class={isOwn ? 'is-own' : undefined}>
      <td class="records-rank">{rankMark(entry.rank)}</td>
      <th scope="row">
        <a href={watchAddress(entry.id)} title="Watch this run">
          <bdi>{entry.name}</bdi>
        </a>
        {isOwn && <small class="records-you">you</small>}
      </th>
      <td class="records-score">{formatNumber(entry.score)}</td>
      <td>{entry.stage}</td>
      <td class="records-day">{formatDay(Date.parse(entry.at))}</td>
    </tr>
  );
}

function Board({ cabinet, mode, rules, period }: BoardProps): VNode {
  const board = { game: cabinet.id, mode, rules };
  const [answer, setAnswer] = useState<Answer<readonly BoardEntry[]> | undefined>(undefined);
  const runs = history.value ?? [];
  // A run that arrives while the board is open should show on it.
  const delivered = runs.filter(({ delivery }) => delivery.state === 'delivered').length;
  useEffect(() => {
    let isWanted = true;
    fetchBoard(board, period).then((fresh) => isWanted && setAnswer(fresh));
    return (): void => {
      isWanted = false;
    };
  }, [cabinet, mode, rules, period, delivered]);

  if (!answer) return <p class="records-page records-note">Loading…</p>;
  const entries =
    answer.kind === 'ok'
      ? answer.value
      : localBoard(runs, board, period, Date.now()).map(localEntry);
  const ownId = ownPlayerId();

  return (
    <div class="records-page">
      <p class="records-note" role="status">
        {answer.kind !== 'ok' && `${whyLocal(answer)} These are the best runs on this device. `}
        {entries.length === 0 ? 'No run yet: be the first.' : 'Choose a row to watch its run.'}
      </p>
      {entries.length > 0 && (
        <table class="records-table">
          <thead>
            <tr>
              <th class="records-rank">Rank</th>
              <th>Player</th>
              <th class="records-score">Score</th>
              <th class="records-stage">{cabinet.stageName}</th>
              <th class="records-day">Date</th>
            </tr>
          </thead>
          <tbody>{entries.map((entry) => row(entry, entry.player === ownId))}</tbody>
        </table>
      )}
    </div>
  );
}

function labelOf({ boards }: Cabinet, wanted?: string): BoardLabel {
  return boards.find(({ mode }) => mode === wanted) ?? at(boards, 0);
}

/** Whatever the address leaves out, or gets wrong, is the first of its kind. */
export function Boards(wanted: {
  readonly cabinet?: Cabinet;
  readonly mode?: string;
  readonly period?: string;
  readonly rules?: string;
}): VNode {
  const cabinet = wanted.cabinet ?? at(CABINETS, 0);
  const { mode, ruleSets } = labelOf(cabinet, wanted.mode);
  const earlier = ruleSets.slice(1).find((name) => name === wanted.rules);
  const rules = earlier ?? at(ruleSets, 0);
  const period = wanted.period === 'week' ? 'week' : 'all';
  const tabs = { class: 'records-tabs', panel: 'board' };

  return (
    <>
      <div class="records-choices" style={{ '--accent': cabinet.colour }}>
        <Tabs
          {...tabs}
          label="Game"
          names={Object.fromEntries(CABINETS.map(({ id, title }) => [id, title]))}
          chosen={cabinet.id}
          onChoose={(game) =>
            leaveFor(boardAddress(game, labelOf(findCabinet(game) ?? cabinet).mode, period))
          }
        />
        <Tabs
          {...tabs}
          label="Mode"
          names={Object.fromEntries(cabinet.boards.map((board) => [board.mode, board.name]))}
          chosen={mode}
          onChoose={(chosen) => leaveFor(boardAddress(cabinet.id, chosen, period))}
        />
        {ruleSets.length > 1 && (
          <Tabs
            {...tabs}
            label="Rules"
            names={Object.fromEntries(
              ruleSets.map((name, place) => [name, place === 0 ? 'Current rules' : name]),
            )}
            chosen={rules}
            onChoose={(chosen) => leaveFor(boardAddress(cabinet.id, mode, period, chosen))}
          />
        )}
        <Tabs
          {...tabs}
          label="Period"
          names={PERIOD_NAMES}
          chosen={period}
          onChoose={(chosen) => leaveFor(boardAddress(cabinet.id, mode, chosen, earlier))}
        />
      </div>
      <TabPanel id="board" label="Board" class="records-panel">
        <Board
          key={boardAddress(cabinet.id, mode, period, rules)}
          cabinet={cabinet}
          mode={mode}
          rules={rules}
          period={period}
        />
      </TabPanel>
    </>
  );
}
