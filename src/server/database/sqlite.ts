import { accessSync, closeSync, constants, openSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type DatabaseConnection,
  type DialectAdapter,
  type Driver,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import pRetry from 'p-retry';
import { DATABASE_PATIENCE_MS } from '../limits.ts';
import type { Database } from './tables.ts';

/** Prepares each query once. The server has a few dozen, and binds all of their values. */
function keepingStatements(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(query: string): SqliteStatement {
      const statement = statements.get(query) ?? (connection.prepare(query) as SqliteStatement);
      statements.set(query, statement);
      return statement;
    },
    get inTransaction(): boolean {
      return connection.inTransaction;
    },
    close(): void {
      // Leaves everything in the main file, which can then be copied by itself.
      connection.exec('pragma wal_checkpoint(truncate)');
      connection.close();
    },
  };
}

class FileDriver extends SqliteDriver {
  readonly #connection: Libsql.Database;
  readonly #path: string;
  readonly #inode: number;

  constructor(connection: Libsql.Database, path: string) {
    super({ database: keepingStatements(connection) });
    this.#connection = connection;
    this.#path = path;
    this.#inode = statSync(path).ino;
  }

  /** SQLite would go on writing to a deleted file, and the runs would end with the process. */
  override async acquireConnection(): Promise<DatabaseConnection> {
    if (statSync(this.#path, { throwIfNoEntry: false })?.ino !== this.#inode) {
      throw new Error(`${this.#path} was moved, deleted or replaced`);
    }
    return super.acquireConnection();
  }

  /** A plain `begin` fails instead of waiting if another process writes before it does. */
  override async beginTransaction(): Promise<void> {
    this.#connection.exec('begin immediate');
  }
}

/** Kysely would otherwise migrate SQLite with neither a transaction nor a lock. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class FileDialect extends SqliteDialect {
  readonly #driver: Driver;

  constructor(connection: Libsql.Database, path: string) {
    super({ database: keepingStatements(connection) });
    this.#driver = new FileDriver(connection, path);
  }

  override createDriver(): Driver {
    return this.#driver;
  }

  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}

/** The system says why a file cannot be opened, and libsql does not. */
function checkWritable(path: string): void {
  // Closing a file drops all of this process's locks on it. Another process would then take itself
  // for the last user, and delete the log that this one still writes to.
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) {
    accessSync(path, constants.R_OK | constants.W_OK);
  } else {
    closeSync(openSync(path, 'a'));
  }
}

export async function connectToSqlite(file: string): Promise<Database> {
  const path = resolve(file);
  checkWritable(path);

  const connection = new Libsql(path);
  connection.exec(`pragma busy_timeout = ${DATABASE_PATIENCE_MS}`);
  // This one does not wait for the lock when two processes open a new file at once.
  await pRetry(() => connection.exec('pragma journal_mode = wal'), {
    retries: 6,
    minTimeout: 20,
    randomize: true,
    shouldRetry: ({ error }) => 'code' in error && error.code === 'SQLITE_BUSY',
  });
  // A commit returns only once it is on the disk.
  connection.exec('pragma synchronous = full; pragma foreign_keys = on');
  return new Kysely({ dialect: new FileDialect(connection, path) });
}
