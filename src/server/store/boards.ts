import { type AliasedRawBuilder, type Expression, sql } from 'kysely';
import { BOARD_SIZE, type BoardEntry, type BoardName } from '../../protocol/wire.ts';
import { ALL_TIME, type Database, type RunRow, WITHDRAWN } from '../database/tables.ts';

/** The higher score leads, and in a tie the earlier run. */
const RANK_ORDER = sql`score desc, at, arrival`;

/** They are looked up for the few rows that are shown, so that the index of `bests` stays small. */
export const DETAILS_OF_BEST: AliasedRawBuilder<string | null, 'details'> = sql<
  string | null
>`(select details from runs where runs.id = bests.run)`.as('details');

export function readDetails(json: string | null): Pick<BoardEntry, 'details'> {
  return json === null ? {} : { details: JSON.parse(json) };
}

/** As the database names a board. */
export function boardKey({ game, mode, rules, level }: BoardName): string {
  return [game, mode, rules, level].filter(Boolean).join('/');
}

/** The name of a challenge's board. No game is called so. */
export function challengeKey(id: string): string {
  return `challenge/${id}`;
}

/** The id of the challenge whose board this is, if it is one's. */
export function challengeOfKey(key: string): string | undefined {
  return key.startsWith(challengeKey('')) ? key.slice(challengeKey('').length) : undefined;
}

export function readBoardKey(key: string): BoardName {
  const [game = '', mode = '', rules = '', level] = key.split('/');
  return { game, mode, rules, ...(level && { level: Number(level) }) };
}

/** `week` may be `ALL_TIME`. */
export async function readBoard(db: Database, board: string, week: number): Promise<BoardEntry[]> {
  const rows = await db
    .selectFrom('bests')
    .select((row) => [
      'run',
      'player',
      row
        .selectFrom('players')
        .select('name')
        .whereRef('players.id', '=', 'bests.player')
        .as('name'),
      'score',
      'stage',
      'at',
      DETAILS_OF_BEST,
    ])
    .where('board', '=', board)
    .where('week', '=', week)
    .orderBy(RANK_ORDER)
    .limit(BOARD_SIZE)
    .execute();

  return rows.map(({ run, player, name, score, stage, at, details }, index) => ({
    rank: index + 1,
    id: run,
    player,
    name: name ?? '',
    score,
    stage,
    at: new Date(at).toISOString(),
    ...readDetails(details),
  }));
}

/** Puts a new run on each of its two boards where its player has no better one. */
export async function offerBest(db: Database, run: RunRow): Promise<void> {
  const { id, board, player, score, stage, at, arrival } = run;
  const best = { run: id, score, stage, at, arrival };
  await db
    .insertInto('bests')
    .values([ALL_TIME, run.week].map((week) => ({ player, board, week, ...best })))
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'board', 'week'])
        .doUpdateSet(best)
        .where(sql<boolean>`(excluded.score, bests.at) > (bests.score, excluded.at)`),
    )
    .execute();
}

/** Works a player's places out afresh. */
export async function rebuildBests(db: Database, player: string): Promise<void> {
  await db.deleteFrom('bests').where('player', '=', player).execute();
  await fillBests(db, sql`player = ${player}`);
}

/** Adds the best of the runs that count, for players who have no rows in `bests`. */
export async function fillBests(db: Database, whose: Expression<boolean>): Promise<void> {
  for (const week of [sql.lit(ALL_TIME), sql.ref('week')]) {
    await sql`
      insert into bests (player, board, week, run, score, stage, at, arrival)
      select player, board, period, id, score, stage, at, arrival
      from (
        select *,
          row_number() over (partition by player, board, period order by ${RANK_ORDER}) as place
        from (
          select runs.*, ${week} as period
          from runs join players on players.id = runs.player
          where ${whose} and removed = 0 and banned = 0 and name <> ${WITHDRAWN}
        ) as counted
      ) as placed
      where place = 1`.execute(db);
  }
}
