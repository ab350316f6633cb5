import { findCabinet } from '../../games/cabinets.ts';
import { boardOf } from '../../kit/cabinet.ts';
import type { BoardName } from '../../protocol/wire.ts';
import type { RunNote } from '../data/past-run.ts';

/** Where a run ranks, if it does. A run of one level has that level as its stage. */
export function boardOfRun(run: Pick<RunNote, 'game' | 'mode' | 'rules' | 'stage'>): BoardName {
  const { game, mode, rules, stage } = run;
  const level = boardOf(findCabinet(game), mode)?.levelBoards ? stage : undefined;
  return { game, mode, rules, level };
}

export function isSameBoard(a: BoardName, b: BoardName): boolean {
  return a.game === b.game && a.rules === b.rules && a.level === b.level;
}
