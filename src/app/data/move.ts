/**
 * Moves 0.1.0's values into our own database. Each is deleted only once its copy is saved, and
 * copying one twice changes nothing, so the move may be cut off anywhere.
 */
import { get, promisifyRequest } from 'idb-keyval';
import * as z from 'zod/mini';
import { idFrom } from '../../engine/hashes.ts';
import { decodeReplay } from '../../engine/replay/file.ts';
import { headerShape } from '../../engine/replay/header.ts';
import type { RunSetup } from '../../engine/replay/replay.ts';
import { change } from '../../kit/storage/database.ts';
import { asideKey, type Envelope, unwrap } from '../../kit/storage/stored.ts';
import type { Records } from '../../kit/storage/transaction.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';
import { allBests, bestsRecord, contestOf, isFalseBest, recordResult } from './bests.ts';
import { addRun } from './history.ts';
import { sharedStore } from './outside.ts';
import { runNoteShape } from './past-run.ts';
import { endSave, placeSave } from './save-branches.ts';
import { figuresShape, isWhole, tapeShape } from './saves.ts';

const oldSaveSchema = z.object({
  ...figuresShape,
  replay: z.object({ ...headerShape, ...tapeShape }).check(z.refine(isWhole)),
});
const oldRunSchema = z.object({ ...runNoteShape, file: z.instanceof(Uint8Array) });

/** 0.1.0 gave its saves no ids, and knew a run by its player and nonce. */
export function firstSaveIdOf({ game, playerId, nonce }: RunSetup): string {
  return idFrom(`save ${game} ${playerId} ${nonce}`);
}

function fingerprintOf(stored: unknown): string {
  const bytesAsText = (_key: string, value: unknown): unknown =>
    value instanceof Uint8Array ? value.join() : value;
  return idFrom(JSON.stringify(stored, bytesAsText) ?? '');
}

/** Throws for a value that is not of this schema. */
function valueIn<Value>(schema: z.ZodMiniType<Value>, stored: unknown): Value {
  const result = unwrap({ schema }, stored);
  if ('value' in result) return result.value;
  throw new TypeError('The value is damaged');
}

type Adopt = (records: Records) => Promise<unknown>;

function adoptSave(stored: unknown): Adopt {
  const { replay, ...figures } = valueIn(oldSaveSchema, stored);
  const note = { ...figures, id: firstSaveIdOf(replay.setup), at: null };
  return async (records) => replay.ticks > 0 && placeSave(records, note, replay);
}

function forgetFalseBest(custom: { readonly game: string; readonly score: number }): void {
  const sound = allBests().filter((best) => !isFalseBest(best, custom));
  if (sound.length < allBests().length) bestsRecord.write(sound);
}

function adoptRun(stored: unknown): Adopt {
  const run = valueIn(oldRunSchema, stored);
  const { setup, checkpoints } = decodeReplay(run.file);
  const isCustom = setup.options.custom !== undefined;
  // A tab of 0.1.0 no longer saves bests once this version has written them.
  if (!isCustom) recordResult({ ...contestOf(setup), score: run.score, stage: run.stage });
  else forgetFalseBest(run);
  return async (records) => {
    await endSave(records, firstSaveIdOf(setup), checkpoints);
    await addRun(records, { ...run, isCustom });
  };
}

const identified = z.looseObject({ version: z.int(), value: z.looseObject({ id: z.string() }) });

/** Levels and packs keep their form. One that an old tab has changed since its move is kept twice. */
function adoptAsItIs(key: string, stored: unknown): Adopt {
  const { version, value } = identified.parse(stored);
  return async (records) => {
    const here = (await records.get(key)) as Envelope | undefined;
    const mark = fingerprintOf(value);
    if (here && fingerprintOf(identified.safeParse(here).data?.value) === mark) return;
    const id = here ? `${value.id.slice(0, 32)}${mark.slice(0, 8)}` : value.id;
    records.put(`${key.slice(0, key.lastIndexOf('.'))}.${id}`, {
      version,
      value: { ...value, id },
    });
  };
}

function adopterOf(key: string, stored: unknown): Adopt {
  const [, kind] = key.split('.');
  const putUnder =
    (newKey: string, envelope: Envelope): Adopt =>
    async (records) =>
      records.put(newKey, envelope);
  if (key.includes('set-aside')) return putUnder(asideKey(key), { version: 1, value: stored });

  const isSave = kind === 'save' || kind === 'abandoned';
  try {
    if (isSave) return adoptSave(stored);
    if (kind === 'opened') return putUnder(`${key}.last`, identified.parse(stored));
    return kind === 'run' ? adoptRun(stored) : adoptAsItIs(key, stored);
  } catch {
    reportTrouble(isSave ? 'Your saved run' : 'Something that you had stored')('damaged');
    return putUnder(asideKey(key), { version: 1, value: stored });
  }
}

/** An old tab may have written there again since it was read. */
function deleteIfUnchanged(key: string, moved: unknown): Promise<void> {
  return sharedStore('readwrite', async (store) => {
    const now = await promisifyRequest(store.get(key));
    if (fingerprintOf(now) === fingerprintOf(moved)) store.delete(key);
    await promisifyRequest(store.transaction);
  });
}

/** In the order of their keys, by which a game's saved run comes after the one it had abandoned. */
export async function moveOldValues(keys: readonly string[]): Promise<void> {
  for (const key of keys) {
    const stored = await get<unknown>(key, sharedStore).catch(() => undefined);
    if (stored === undefined) continue;
    const { isSaved } = await change(adopterOf(key, stored));
    // If it stays, the next round finds it again.
    if (isSaved) await deleteIfUnchanged(key, stored).catch(() => undefined);
  }
}
