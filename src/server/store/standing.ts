import { sql } from 'kysely';
import type { Place, Standing } from '../../protocol/wire.ts';
import { ALL_TIME, type BestRow, type Database, type RunRow } from '../database/tables.ts';
import { challengeKey, DETAILS_OF_BEST, readBoardKey, readDetails } from './boards.ts';
import { findPlayer } from './players.ts';

/** For each row, it reads the board's index as far down as that. A player may have hundreds. */
const AHEAD_OF_BEST = sql<number | string>`(
  select count(*) from bests as other
  where other.board = bests.board and other.week = bests.week and other.score >= bests.score
    and (other.score > bests.score or (other.at, other.arrival) < (bests.at, bests.arrival))
)`.as('ahead');

type PlacedRow = BestRow & Pick<RunRow, 'details'> & { readonly ahead: number | string };

function placeOf(best: PlacedRow, name: string): Place {
  const { board, week, run, player, score, stage, at, details, ahead } = best;
  return {
    ...readBoardKey(board),
    period: week === ALL_TIME ? 'all' : 'week',
    rank: Number(ahead) + 1,
    id: run,
    player,
    name,
    score,
    stage,
    at: new Date(at).toISOString(),
    ...readDetails(details),
  };
}

/** With the player's places on the open boards, of all time, and in this week. */
export async function readStanding(db: Database, player: string, week: number): Promise<Standing> {
  const row = await findPlayer(db, player);
  const bests = await db
    .selectFrom('bests')
    .selectAll()
    .select([DETAILS_OF_BEST, AHEAD_OF_BEST])
    .where('player', '=', player)
    .where('week', 'in', [ALL_TIME, week])
    .where('board', 'not like', challengeKey('%'))
    .orderBy('board')
    .orderBy('week')
    .execute();

  const places = bests.map((best) => placeOf(best, row?.name ?? ''));
  const name = row?.name || null;
  return { player, known: row !== undefined, name, banned: Boolean(row?.banned), places };
}
