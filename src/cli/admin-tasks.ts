/** What each `tricade admin` command does and prints. */
import { existsSync } from 'node:fs';
import { InputError } from '../engine/input-error.ts';
import { backUp } from '../server/database/backup.ts';
import { checkLocation, isPostgres } from '../server/database/location.ts';
import { causeOf, openDatabase } from '../server/database/open.ts';
import type { Database, PlayerRow, RunRow } from '../server/database/tables.ts';
import { findPlayers, runsOf, setBanned, setRemoved } from '../server/store/moderation.ts';

export interface AdminFlags {
  readonly database: string;
  readonly json?: boolean;
}

/** What a command found or changed, for programs and for people. */
interface Report {
  readonly json: object;
  readonly lines: readonly string[];
}

export type TaskName = 'players' | 'runs' | 'remove' | 'restore' | 'ban' | 'unban' | 'backup';
type Task = (db: Database, argument: string, location: string) => Promise<Report>;

function reportPlayers(rows: readonly PlayerRow[]): Report {
  const players = rows.map(({ id, name, banned }) => ({ id, name, banned: Boolean(banned) }));
  return {
    json: { players },
    lines: players.map(
      ({ id, name, banned }) => `${id}  ${name || '(name withdrawn)'}${banned ? '  (banned)' : ''}`,
    ),
  };
}

function reportRuns(rows: readonly RunRow[]): Report {
  const runs = rows.map(({ id, player, board, score, stage, at, removed }) => {
    const time = new Date(at).toISOString();
    return { id, player, board, score, stage, at: time, removed: Boolean(removed) };
  });
  return {
    json: { runs },
    lines: runs.map(
      ({ id, at, board, score, removed }) =>
        `${id}  ${at}  ${board}  ${score}${removed ? '  (removed)' : ''}`,
    ),
  };
}

const TASKS: Readonly<Record<TaskName, Task>> = {
  players: (db, name) => findPlayers(db, name).then(reportPlayers),
  runs: (db, player) => runsOf(db, player).then(reportRuns),
  remove: (db, id) => setRemoved(db, id, true).then((run) => reportRuns([run])),
  restore: (db, id) => setRemoved(db, id, false).then((run) => reportRuns([run])),
  ban: (db, id) => setBanned(db, id, true).then((player) => reportPlayers([player])),
  unban: (db, id) => setBanned(db, id, false).then((player) => reportPlayers([player])),
  backup: (db, file, location) =>
    backUp(db, location, file).then(() => ({ json: { file }, lines: [`Backed up to ${file}`] })),
};

export async function perform(task: TaskName, argument: string, flags: AdminFlags): Promise<void> {
  const location = flags.database;
  checkLocation(location);
  if (!isPostgres(location) && !existsSync(location)) {
    throw new InputError(`there is no database ${location}: name the server's with --database`);
  }

  const db = await openDatabase(location, { isUnhurried: true });
  try {
    const { json, lines } = await TASKS[task](db, argument, location);
    console.log(flags.json ? JSON.stringify(json) : lines.join('\n') || 'None found.');
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(`the database failed: ${causeOf(cause)}`, { cause });
  } finally {
    await db.destroy();
  }
}
