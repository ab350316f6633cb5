import { sql } from 'kysely';
import type { Place, Standing } from '../../protocol/wire.ts';
import { ALL_TIME, type BestRow, type Database, type RunRow } from '../database/tables.ts';
import { DETAILS_OF_BEST, readDetails } from './boards.ts';
import { findPlayer } from './players.ts';

/** It reads the board's index as far down as this row. */
async function rankOf(db: Database, { board, week, score, at, arrival }: BestRow): Promise<number> {
  const { ahead } = await db
    .selectFrom('bests')
    .select((row) => row.fn.countAll().as('ahead'))
    .where('board', '=', board)
    .where('week', '=', week)
    .where('score', '>=', score)
    .where(sql<boolean>`(score > ${score} or (at, arrival) < (${at}, ${arrival}))`)
    .executeTakeFirstOrThrow();
  return Number(ahead) + 1;
}

async function placeOf(
  db: Database,
  best: BestRow & Pick<RunRow, 'details'>,
  name: string,
): Promise<Place> {
  const { board, week, run, player, score, stage, at, details } = best;
  const [game = '', mode = '', rules = ''] = board.split('/');
  return {
    game,
    mode,
    rules,
    period: week === ALL_TIME ? 'all' : 'week',
    rank: await rankOf(db, best),
    id: run,
    player,
    name,
    score,
    stage,
    at: new Date(at).toISOString(),
    ...readDetails(details),
  };
}

/** With the player's places of all time, and in this week. */
export async function readStanding(db: Database, player: string, week: number): Promise<Standing> {
  const row = await findPlayer(db, player);
  const bests = await db
    .selectFrom('bests')
    .selectAll()
    .select(DETAILS_OF_BEST)
    .where('player', '=', player)
    .where('week', 'in', [ALL_TIME, week])
    .orderBy('board')
    .orderBy('week')
    .execute();

  const places: Place[] = [];
  for (const best of bests) places.push(await placeOf(db, best, row?.name ?? ''));
  const name = row?.name || null;
  return { player, known: row !== undefined, name, banned: Boolean(row?.banned), places };
}
