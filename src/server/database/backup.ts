import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { InputError } from '../../engine/input-error.ts';
import { isPostgres } from './location.ts';
import { causeOf } from './open.ts';
import type { Database } from './tables.ts';

async function dumpPostgres(location: string, file: string): Promise<void> {
  // Other users of the machine can read a command's arguments, but not its environment.
  const url = new URL(location);
  const password = url.searchParams.get('password') ?? decodeURIComponent(url.password);
  const env = password ? { ...process.env, PGPASSWORD: password } : process.env;
  url.password = '';
  if (url.searchParams.has('password')) url.searchParams.delete('password');

  const flags = ['--format=custom', '--no-password', `--file=${file}`, `--dbname=${url}`];
  try {
    await promisify(execFile)('pg_dump', flags, { env });
  } catch (cause) {
    const { code, stderr } = cause as { code: unknown; stderr: string };
    const problem = code === 'ENOENT' ? 'pg_dump is not installed' : stderr.trim();
    throw new Error(problem, { cause });
  }
}

/** Copies the database as it is at one moment, while servers go on using it. */
export async function backUp(db: Database, location: string, file: string): Promise<void> {
  if (existsSync(file)) throw new InputError(`cannot back up to ${file}: it already exists`);

  // A copy that is cut short must not look like a backup.
  const partial = resolve(`${file}.partial`);
  try {
    await writeDurably(partial, async () => {
      if (isPostgres(location)) await dumpPostgres(location, partial);
      else await sql`vacuum into ${partial}`.execute(db);
    });
    await rename(partial, file);
  } catch (cause) {
    await rm(partial, { force: true });
    throw new InputError(`cannot back up to ${file}: ${causeOf(cause)}`, { cause });
  }
}

/** Makes an empty file, has `fill` write it, and waits until it is on the disk. */
async function writeDurably(path: string, fill: () => Promise<void>): Promise<void> {
  const handle = await open(path, 'w');
  try {
    await fill();
    await handle.sync();
  } finally {
    await handle.close();
  }
}
