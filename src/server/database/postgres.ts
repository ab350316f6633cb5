import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { DATABASE_PATIENCE_MS } from '../limits.ts';
import type { Database } from './tables.ts';

/** The query that next needs the connection reports the fault, and the pool makes a new one. */
function ignoreLostConnection(): void {}

/** `queryTimeLimitMs` is for queries that a request waits on. */
export function connectToPostgres(url: string, queryTimeLimitMs?: number): Database {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: DATABASE_PATIENCE_MS,
    query_timeout: queryTimeLimitMs,
    // A server that vanishes in the middle of a write must not keep the others waiting.
    idle_in_transaction_session_timeout: DATABASE_PATIENCE_MS,
  });
  pool.on('error', ignoreLostConnection);
  pool.on('connect', (client) => client.on('error', ignoreLostConnection));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
