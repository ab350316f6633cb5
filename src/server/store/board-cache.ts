import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BoardEntry } from '../../protocol/wire.ts';
import { ALL_TIME, type Database } from '../database/tables.ts';
import { readBoard } from './boards.ts';
import { countWrites } from './write.ts';

export interface ReadyBoard {
  readonly entries: BoardEntry[];
  /** `{entries}` as it is sent. */
  readonly json: string;
}

interface Kept {
  readonly week: number;
  readonly writes: number;
  readonly board: Promise<ReadyBoard>;
}

/**
 * Boards that are read again only after a write. Every request checks the database's count of
 * writes, so it sees whatever any server or admin has acknowledged before it.
 */
export class BoardCache {
  private readonly db: Database;
  private readonly kept = new Map<string, Kept>();
  private nextCount: Promise<number> | undefined;

  constructor(db: Database) {
    this.db = db;
  }

  /** `week` may be `ALL_TIME`. */
  async read(name: string, week: number): Promise<ReadyBoard> {
    const writes = await this.countWrites();
    const key = `${name} ${week === ALL_TIME ? 'all' : 'week'}`;
    const kept = this.kept.get(key);
    if (kept?.writes === writes && kept.week === week) return kept.board;

    const board = readBoard(this.db, name, week).then((entries) => ({
      entries,
      json: JSON.stringify({ entries }),
    }));
    this.kept.set(key, { week, writes, board });
    board.catch(() => this.kept.delete(key));
    return board;
  }

  /** Requests that arrive together share one query, which starts after the last of them. */
  private countWrites(): Promise<number> {
    this.nextCount ??= nextTurn().then(() => {
      this.nextCount = undefined;
      return countWrites(this.db);
    });
    return this.nextCount;
  }
}
