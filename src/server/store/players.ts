import type { Database } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import { write } from './write.ts';

export async function refuseIfBanned(db: Database, id: string): Promise<void> {
  const player = await db
    .selectFrom('players')
    .select('banned')
    .where('id', '=', id)
    .executeTakeFirst();
  if (player?.banned) throw new Refusal('banned', 'this player is banned from the boards');
}

/** Part of a `write`. */
export async function savePlayer(transaction: Database, id: string, name: string): Promise<void> {
  await transaction
    .insertInto('players')
    .values({ id, name, banned: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }))
    .execute();
}

export function renamePlayer(db: Database, id: string, name: string): Promise<void> {
  return write(db, async (transaction) => {
    await refuseIfBanned(transaction, id);
    await savePlayer(transaction, id, name);
  });
}
