/** What `tricade admin` does. */
import { InputError } from '../../engine/input-error.ts';
import type { Database, PlayerRow, RunRow } from '../database/tables.ts';
import { rebuildBests } from './boards.ts';
import { write } from './write.ts';

const PLAYERS_PER_PAGE = 10_000;

/** The run's row stays, so that sending it again does not bring it back. */
export function setRemoved(db: Database, id: string, isRemoved: boolean): Promise<RunRow> {
  return write(db, async (transaction) => {
    const run = await transaction
      .updateTable('runs')
      .set({ removed: Number(isRemoved) })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow(() => new InputError(`there is no run ${id}`));
    await rebuildBests(transaction, run.player);
    return run;
  });
}

export function setBanned(db: Database, id: string, isBanned: boolean): Promise<PlayerRow> {
  return write(db, async (transaction) => {
    const player = await transaction
      .updateTable('players')
      .set({ banned: Number(isBanned) })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow(() => new InputError(`there is no player ${id}`));
    await rebuildBests(transaction, id);
    return player;
  });
}

function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** Names are compared here, since SQLite knows the cases of English letters only. */
export async function findPlayers(db: Database, namePart: string): Promise<PlayerRow[]> {
  const wanted = folded(namePart.trim());
  const found: PlayerRow[] = [];
  let lastId: string | undefined = '';
  while (lastId !== undefined) {
    const page: PlayerRow[] = await db
      .selectFrom('players')
      .selectAll()
      .where('id', '>', lastId)
      .orderBy('id')
      .limit(PLAYERS_PER_PAGE)
      .execute();
    found.push(...page.filter(({ name }) => folded(name).includes(wanted)));
    lastId = page.at(-1)?.id;
  }
  return found;
}

/** The latest first. */
export async function runsOf(db: Database, player: string): Promise<RunRow[]> {
  await db
    .selectFrom('players')
    .select('id')
    .where('id', '=', player)
    .executeTakeFirstOrThrow(() => new InputError(`there is no player ${player}`));
  return db
    .selectFrom('runs')
    .selectAll()
    .where('player', '=', player)
    .orderBy('arrival', 'desc')
    .execute();
}
