/** All of a player's data as one JSON file. docs/replays.md describes it. */

import { base64 } from '@scure/base';
import * as z from 'zod/mini';
import { InputError } from '../../engine/input-error.ts';
import { decodeReplay, encodeReplay } from '../../engine/replay/file.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import { runIdOf } from '../../engine/replay/run-id.ts';
import { CABINETS } from '../../games/cabinets.ts';
import { checkFileSize } from '../../kit/files.ts';
import { type Migration, migrate, versionOf } from '../../kit/storage/stored.ts';
import type { WorkshopData } from '../../kit/workshop.ts';
import { cleanName } from '../../protocol/name.ts';
import { addRuleSets, allBests, bestsSchema, firstBestsSchema, recordResult } from './bests.ts';
import { keepRuns, loadHistory } from './history.ts';
import { adoptIdentity, identitySchema, ownIdentity } from './identity.ts';
import { runNoteShape } from './past-run.ts';
import { ownName, profile } from './profile.ts';
import { allProgress, progressSchema, recordClear } from './progress.ts';
import { openSavesChannel, type Save, SLOT_KINDS, saveSlot } from './saves.ts';
import { adoptSettings, ownSettings, settingsSchema } from './settings.ts';

const KIND = 'tricade-data';
const MAX_BYTES = 64 * 1024 * 1024;

const MIGRATIONS: readonly Migration[] = [
  (older) => {
    const file = checked(z.looseObject({ bests: firstBestsSchema }), older);
    return { ...file, bests: addRuleSets(file.bests) };
  },
];
const VERSION = versionOf({ migrations: MIGRATIONS });

const labelSchema = z.object({ kind: z.literal(KIND), version: z.int().check(z.gte(1)) });

/** A `file` is a replay file in base64. */
const backupSchema = z.object({
  identity: identitySchema,
  name: z.nullable(z.string()),
  settings: settingsSchema,
  bests: bestsSchema,
  progress: progressSchema,
  runs: z.array(z.object({ ...runNoteShape, file: z.string() })),
  saves: z.array(z.object({ score: z.int(), stage: z.int(), label: z.string(), file: z.string() })),
});

type Backup = z.infer<typeof backupSchema>;

function loadWorkshopData(): Promise<WorkshopData[]> {
  return Promise.all(CABINETS.flatMap(({ workshop }) => workshop?.loadData() ?? []));
}

async function allSaves(): Promise<Save[]> {
  const slots = CABINETS.flatMap(({ id }) => SLOT_KINDS.map((kind) => saveSlot(id, kind)));
  const saves = await Promise.all(slots.map((slot) => slot.read()));
  return saves.filter((save) => save !== undefined);
}

export async function exportData(): Promise<string> {
  const backup: Backup = {
    identity: ownIdentity(),
    name: ownName() ?? null,
    settings: ownSettings(),
    bests: allBests(),
    progress: allProgress(),
    runs: (await loadHistory()).map((run) => ({ ...run, file: base64.encode(run.file) })),
    saves: (await allSaves()).map(({ replay, ...figures }) => ({
      ...figures,
      file: base64.encode(encodeReplay(replay)),
    })),
  };
  const file: Record<string, unknown> = { kind: KIND, version: VERSION, ...backup };
  for (const { field, read } of await loadWorkshopData()) file[field] = await read();
  return JSON.stringify(file, null, 2);
}

/** Gives the file as this version would have written it, still to be checked. */
function parseFile(text: string): unknown {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new InputError('the file is not whole JSON in UTF-8, as exported data is', { cause });
  }
  const label = labelSchema.safeParse(json).data;
  if (!label) throw new InputError('the file is not exported Tricade data');
  if (label.version > VERSION) throw new InputError('the file is from a newer Tricade');
  return migrate(MIGRATIONS, { version: label.version, value: json });
}

function checked<Value>(schema: z.ZodMiniType<Value>, json: unknown): Value {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  throw new InputError(`the file is damaged at ${result.error.issues[0]?.path.join('.')}`);
}

function unpack(text: string): { file: Uint8Array<ArrayBuffer>; replay: Replay } {
  try {
    const file = new Uint8Array(base64.decode(text));
    return { file, replay: decodeReplay(file) };
  } catch (cause) {
    const fault = cause instanceof InputError ? cause.message : 'it is not base64';
    throw new InputError(`one of the file’s runs cannot be read: ${fault}`, { cause });
  }
}

/** Into a free slot, or over an earlier moment of the same run. Returns whether it found room. */
async function placeSave(save: Save): Promise<boolean> {
  const { game, nonce } = save.replay.setup;
  const slots = await Promise.all(
    SLOT_KINDS.map(async (kind) => {
      const slot = saveSlot(game, kind);
      return { slot, held: (await slot.read())?.replay };
    }),
  );
  const place =
    slots.find(({ held }) => held?.setup.nonce === nonce) ?? slots.find(({ held }) => !held);
  if (place && save.replay.ticks >= (place.held?.ticks ?? 0)) await place.slot.write(save);
  const otherTabs = openSavesChannel(game);
  otherTabs.postMessage('changed');
  otherTabs.close();
  return place !== undefined;
}

/**
 * Takes the file's identity, name and settings, and adds the rest to what is here. All of it is
 * checked first, so an `InputError` means that nothing has changed. Returns how many unfinished
 * runs were left out for want of a free slot.
 */
export async function importData(chosen: File): Promise<number> {
  checkFileSize(chosen, MAX_BYTES);
  const json = parseFile(await chosen.text());
  const backup = checked(backupSchema, json);
  const workshops = (await loadWorkshopData()).map((data) => ({
    data,
    exported: checked(z.object({ [data.field]: data.schema }), json)[data.field],
  }));
  const name = backup.name === null ? null : cleanName(backup.name);
  const runs = backup.runs.map((run) => {
    const { file, replay } = unpack(run.file);
    return { ...run, file, id: runIdOf(replay) };
  });
  const saves = backup.saves.map(({ file, ...figures }) => ({
    ...figures,
    replay: unpack(file).replay,
  }));

  adoptIdentity(backup.identity);
  if (name) profile.write({ name, isSent: false });
  adoptSettings(backup.settings);
  for (const best of backup.bests) recordResult(best);
  for (const [game, results] of Object.entries(backup.progress)) {
    for (const result of results) recordClear(game, result);
  }
  for (const { data, exported } of workshops) await data.adopt(exported);
  const known = new Set((await loadHistory()).map(({ id }) => id));
  await keepRuns(...runs.filter(({ id }) => !known.has(id)));

  let leftOut = 0;
  for (const save of saves) leftOut += Number(!(await placeSave(save)));
  return leftOut;
}
