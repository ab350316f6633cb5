import type { Database } from '../database/tables.ts';

/**
 * Every change goes through here. Counting it first takes a lock, so the writes of all servers
 * happen one after another, and a ban cannot cross with the same player's run.
 */
export function write<Result>(
  db: Database,
  change: (transaction: Database, writeNumber: number) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    const { count } = await transaction
      .updateTable('writes')
      .set((row) => ({ count: row('count', '+', 1) }))
      .returning('count')
      .executeTakeFirstOrThrow();
    return change(transaction, count);
  });
}

export async function countWrites(db: Database): Promise<number> {
  const { count } = await db.selectFrom('writes').select('count').executeTakeFirstOrThrow();
  return count;
}
