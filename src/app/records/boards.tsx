import type { VNode } from 'preact';
import { at } from '../../engine/lists.ts';
import { CABINETS, findCabinet } from '../../games/cabinets.ts';
import type { BoardLabel, Cabinet } from '../../kit/cabinet.ts';
import { leaveFor } from '../../kit/router.ts';
import { TabPanel, Tabs } from '../../kit/ui/tabs.tsx';
import type { Period } from '../../protocol/wire.ts';
import { boardAddress } from '../route.ts';
import { Board } from './board.tsx';

const PERIOD_NAMES: Readonly<Record<Period, string>> = { all: 'All time', week: 'This week' };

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
              ruleSets.map((name, place) => [
                name,
                place === 0 ? 'Current' : name.replace(/.*-/, 'Rules '),
              ]),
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
