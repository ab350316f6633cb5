import { type Database, type PlayerRow, WITHDRAWN } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import { rebuildBests } from './boards.ts';
import { write } from './write.ts';

export function findPlayer(db: Database, id: string): Promise<PlayerRow | undefined> {
  return db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
}

export function refuseIfBanned(player: PlayerRow | undefined): void {
  if (player?.banned) throw new Refusal('banned', 'this player is banned from the boards');
}

/** Part of a `write`. A player's rows leave the boards with their name, and return with the next. */
export async function savePlayer(
  transaction: Database,
  { id, name }: Pick<PlayerRow, 'id' | 'name'>,
  before: PlayerRow | undefined,
): Promise<void> {
  if (before?.name === name) return;
  await transaction
    .insertInto('players')
    .values({ id, name, banned: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }))
    .execute();
  if (name === WITHDRAWN || before?.name === WITHDRAWN) await rebuildBests(transaction, id);
}

export function renamePlayer(db: Database, id: string, name: string): Promise<void> {
  return write(db, async (transaction) => {
    const before = await findPlayer(transaction, id);
    refuseIfBanned(before);
    await savePlayer(transaction, { id, name }, before);
  });
}

/** A banned player may do this too, and stays banned. */
export function withdrawName(db: Database, id: string): Promise<void> {
  return write(db, async (transaction) => {
    await savePlayer(transaction, { id, name: WITHDRAWN }, await findPlayer(transaction, id));
  });
}
