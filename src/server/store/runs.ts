import type { RunDetails } from '../../engine/details.ts';
import { weekOf } from '../../protocol/week.ts';
import type { Receipt } from '../../protocol/wire.ts';
import { ALL_TIME, type Database, type RunRow, WITHDRAWN } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import { challengeOfKey, offerBest, readBoard } from './boards.ts';
import { rankInChallenge, refuseUnlessOpen } from './challenges.ts';
import { findPlayer, refuseIfBanned, savePlayer } from './players.ts';
import { write } from './write.ts';

/** What the server found by playing a replay. */
export interface VerifiedRun {
  readonly id: string;
  readonly board: string;
  readonly player: string;
  readonly score: number;
  readonly stage: number;
  readonly details?: RunDetails;
  readonly file: Uint8Array;
}

export interface KeptRun {
  readonly run: RunRow;
  readonly isNew: boolean;
}

/** The name that came with a run. */
export interface Signature {
  readonly name: string;
  /** Whether it is only for a player who is new here. */
  readonly keepName: boolean;
}

const REMOVED = 'this run was taken off the boards';

export function findRun(db: Database, id: string): Promise<RunRow | undefined> {
  return db.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Resolves once the run is on the disk. A run that is there already changes nothing. */
export function keepRun(
  db: Database,
  { file, details, ...verified }: VerifiedRun,
  signature: Signature,
  at: number,
): Promise<KeptRun> {
  return write(db, async (transaction, arrival) => {
    const player = await findPlayer(transaction, verified.player);
    refuseIfBanned(player);
    const earlier = await findRun(transaction, verified.id);
    if (earlier?.removed) throw new Refusal('removed', REMOVED);
    if (earlier) return { run: earlier, isNew: false };
    const challenge = challengeOfKey(verified.board);
    if (challenge) await refuseUnlessOpen(transaction, challenge, at);

    const run: RunRow = {
      ...verified,
      week: weekOf(at),
      at,
      arrival,
      removed: 0,
      details: details ? JSON.stringify(details) : null,
    };
    const { name } = signature.keepName && player ? player : signature;
    await savePlayer(transaction, { id: run.player, name }, player);
    await transaction.insertInto('runs').values(run).execute();
    await transaction
      .insertInto('replays')
      .values({ run: run.id, file: Buffer.from(file) })
      .execute();
    if (name !== WITHDRAWN) await offerBest(transaction, run);
    return { run, isNew: true };
  });
}

export async function receiptFor(db: Database, run: RunRow): Promise<Receipt> {
  async function rankIn(week: number): Promise<number | null> {
    const entries = await readBoard(db, run.board, week);
    return entries.find(({ player }) => player === run.player)?.rank ?? null;
  }
  const challenge = challengeOfKey(run.board);
  const ranks = challenge
    ? { all: await rankInChallenge(db, challenge, run.player), week: null }
    : { all: await rankIn(ALL_TIME), week: await rankIn(run.week) };
  return { id: run.id, score: run.score, ranks };
}

export async function readReplay(db: Database, id: string): Promise<Buffer> {
  const found = await db
    .selectFrom('runs')
    .innerJoin('replays', 'replays.run', 'runs.id')
    .select(['removed', 'file'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!found) throw new Refusal('not_found', 'there is no such run');
  if (found.removed) throw new Refusal('removed', REMOVED, 404);
  return Buffer.from(found.file);
}
