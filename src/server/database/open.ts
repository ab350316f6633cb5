import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../engine/input-error.ts';
import { DATABASE_PATIENCE_MS } from '../limits.ts';
import { checkLocation, isPostgres, nameOf } from './location.ts';
import { migrate } from './migrations.ts';
import { connectToPostgres } from './postgres.ts';
import { connectToSqlite } from './sqlite.ts';
import type { Database } from './tables.ts';

async function connect(location: string, queryTimeLimitMs?: number): Promise<Database> {
  return isPostgres(location)
    ? connectToPostgres(location, queryTimeLimitMs)
    : connectToSqlite(location);
}

/** One line about a fault of the system or of the database. */
export function causeOf(error: unknown): string {
  // A host name with several addresses fails once for each.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/**
 * Opens a SQLite file or a PostgreSQL address, and brings its tables up to date. Queries have a
 * time limit, unless `isUnhurried`.
 */
export async function openDatabase(
  location: string,
  { isUnhurried = false } = {},
): Promise<Database> {
  checkLocation(location);
  try {
    // A migration may take longer than a request's query is allowed to.
    const unhurried = await connect(location);
    await migrate(unhurried).finally(() => unhurried.destroy());
    return await connect(location, isUnhurried ? undefined : DATABASE_PATIENCE_MS);
  } catch (cause) {
    throw new InputError(`cannot open the database ${nameOf(location)}: ${causeOf(cause)}`, {
      cause,
    });
  }
}
