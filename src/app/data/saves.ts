/** The unfinished runs. All are kept until they are finished or the player deletes them. */
import { type Signal, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { INPUT_BYTES } from '../../engine/input.ts';
import { headerShape } from '../../engine/replay/header.ts';
import { checkpointCount, type Replay, type RunSetup } from '../../engine/replay/replay.ts';
import { seconds } from '../../engine/time.ts';
import { Collection } from '../../kit/storage/collection.ts';
import { read } from '../../kit/storage/database.ts';
import type { Records } from '../../kit/storage/transaction.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';

/** What is told of a run without playing it through. */
export interface Figures {
  readonly score: number;
  readonly stage: number;
  /** Such as "Endless, wave 12". */
  readonly label: string;
}

export interface SaveNote extends Figures {
  /** Given when the run starts, and the same on every device that it is taken to. */
  readonly id: string;
  /** When it was last played, by this device's clock. 0.1.0 did not note that. */
  readonly at: number | null;
}

export interface Save extends SaveNote {
  readonly setup: RunSetup;
  readonly ticks: number;
  /** The one played last has the highest, whatever the clock says. */
  readonly order: number;
}

/** Apart from its `Save`, so that a list reads none. It is unpacked, being written every few seconds. */
type Tape = Pick<Replay, 'inputs' | 'checkpoints' | 'hash'>;

/** The last time that a date can be made from. */
export const timeSchema: z.ZodMiniType<number> = z.number().check(z.gte(0), z.lte(8.64e15));
export const saveIdSchema: z.ZodMiniType<string> = z.string().check(z.regex(/^[0-9a-z-]{1,400}$/));

export const figuresShape = { score: z.int(), stage: z.int(), label: z.string() };
export const saveNoteShape = { ...figuresShape, id: saveIdSchema, at: z.nullable(timeSchema) };

export const tapeShape = {
  inputs: z.instanceof(Uint8Array),
  checkpoints: z.array(z.uint32()),
  hash: z.uint32(),
};

export const reportSaveTrouble = reportTrouble('Your saved run');

export const saveRecords: Collection<Save> = new Collection({
  key: 'tricade.saved',
  schema: z.object({
    ...saveNoteShape,
    setup: headerShape.setup,
    ticks: headerShape.ticks,
    order: z.number(),
  }),
  onTrouble: reportSaveTrouble,
});

const tapes = new Collection<Tape>({
  key: 'tricade.tape',
  schema: z.object(tapeShape),
  onTrouble: reportSaveTrouble,
});

/**
 * A run can go different ways in two tabs or on two devices. Each way is a save of its own, whose id
 * begins with the first one's, and they are told apart by what was played.
 */
function familyOf(id: string): string {
  return id.replace(/-.*/, '');
}

/** The checkpoints of each way that was played to its end. */
export type Ended = readonly (readonly number[])[];

export const endedSchema: z.ZodMiniType<Ended> = z.array(z.array(z.uint32()));

/** By family. No tab, export file or older copy can bring back a moment of a run that is over. */
export const endings: Collection<Ended> = new Collection({
  key: 'tricade.ended',
  schema: endedSchema,
  onTrouble: reportSaveTrouble,
});

/** The one played last is first. There is no list until `loadSaves`. */
export const saves: Signal<readonly Save[] | undefined> = signal(undefined);

function show(all: Save[]): readonly Save[] {
  saves.value = all.sort((a, b) => b.order - a.order);
  return saves.value;
}

export function loadSaves(): Promise<readonly Save[]> {
  return read(async (records) => show(await saveRecords.all(records)));
}

// A run in play changes every few seconds, and there may be hundreds of others.
saveRecords.onChange((ids) =>
  read(async (records) => {
    const changed = await Promise.all(ids.map((id) => saveRecords.get(records, id)));
    const others = saves.peek()?.filter(({ id }) => !ids.includes(id));
    if (others) show([...others, ...changed.filter((save) => save !== undefined)]);
  }),
);

const FALSE_START_TICKS = seconds(3);

/** Such a run is dropped if the player goes straight from it to another. */
export function isFalseStart({ ticks, score }: Pick<Save, 'ticks' | 'score'>): boolean {
  return ticks < FALSE_START_TICKS && score === 0;
}

/** Those of the game's own levels, or else of one custom level. */
export function savesOf(game: string, custom?: string): Save[] {
  return (saves.value ?? []).filter(
    ({ setup }) => setup.game === game && setup.options.custom === custom,
  );
}

export function freshSaveId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2);
}

export function isWhole({ setup, ticks, inputs, checkpoints }: Replay): boolean {
  return (
    inputs.length === ticks * setup.options.players * INPUT_BYTES &&
    checkpoints.length === checkpointCount(ticks)
  );
}

export async function setSaveAside(records: Records, id: string): Promise<void> {
  await saveRecords.setAside(records, id);
  await tapes.setAside(records, id);
  reportSaveTrouble('damaged');
}

export async function replayOfSave(records: Records, id: string): Promise<Replay | undefined> {
  const [save, tape] = await Promise.all([saveRecords.get(records, id), tapes.get(records, id)]);
  if (!save) return undefined;
  const replay = tape && { setup: save.setup, ticks: save.ticks, ...tape };
  if (replay && isWhole(replay)) return replay;
  await setSaveAside(records, id);
  return undefined;
}

/** Whether one of the two is the start of the other. */
function agree(one: ArrayLike<number>, other: ArrayLike<number>): boolean {
  const length = Math.min(one.length, other.length);
  for (let index = 0; index < length; index++) if (one[index] !== other[index]) return false;
  return true;
}

async function familyTapes(records: Records, id: string): Promise<Map<string, Tape>> {
  const found = new Map<string, Tape>();
  for (const each of new Set([id, ...(await tapes.ids(records, familyOf(id)))])) {
    const tape = familyOf(each) === familyOf(id) && (await tapes.get(records, each));
    if (tape) found.set(each, tape);
  }
  return found;
}

/** The id of the save that has gone this way, or else a free one. */
async function branchOf(records: Records, id: string, inputs: Uint8Array): Promise<string> {
  const family = await familyTapes(records, id);
  for (const [each, tape] of family) if (agree(tape.inputs, inputs)) return each;
  return family.has(id) ? `${familyOf(id)}-${freshSaveId()}` : id;
}

/** Whether this is a moment of a run that was finished, give or take the time between checkpoints. */
export async function isOver(
  records: Records,
  id: string,
  checkpoints: readonly number[],
): Promise<boolean> {
  const ended = (await endings.get(records, familyOf(id))) ?? [];
  return ended.some((whole) => whole.length >= checkpoints.length && agree(whole, checkpoints));
}

let lastOrder = 0;

async function nextOrder(records: Records): Promise<number> {
  const all = saves.peek() ?? (await saveRecords.all(records));
  lastOrder = all.reduce(
    (next, { order }) => Math.max(next, order + 1),
    Math.max(Date.now(), lastOrder + 1),
  );
  return lastOrder;
}

export type Placing =
  | { readonly fate: 'saved' | 'known'; readonly id: string }
  /** The run was finished elsewhere. */
  | { readonly fate: 'over' };

/** Adds a moment of a run. An earlier moment gives way to it, and a later one stays. */
export async function placeSave(
  records: Records,
  note: SaveNote,
  replay: Replay,
  order?: number,
): Promise<Placing> {
  const { setup, ticks, inputs, checkpoints, hash } = replay;
  if (await isOver(records, note.id, checkpoints)) return { fate: 'over' };
  const id = await branchOf(records, note.id, inputs);
  const stored = await saveRecords.get(records, id);
  if (stored && stored.ticks >= ticks) return { fate: 'known', id };

  const save = { ...note, id, setup, ticks, order: order ?? (await nextOrder(records)) };
  await saveRecords.put(records, id, save);
  await tapes.put(records, id, { inputs, checkpoints, hash });
  return { fate: 'saved', id };
}

/** For a run that is opened: Continue then leads to it, even before it has gone any further. */
export async function bringToFront(records: Records, id: string): Promise<void> {
  const save = await saveRecords.get(records, id);
  if (save) await saveRecords.put(records, id, { ...save, order: await nextOrder(records) });
}

export function removeSave(records: Records, id: string): void {
  saveRecords.delete(records, id);
  tapes.delete(records, id);
}

/** Notes a finished run by its checkpoints, and resolves to the count of saves that this closes. */
export async function endSave(
  records: Records,
  id: string,
  checkpoints: readonly number[],
): Promise<number> {
  const ended = (await endings.get(records, familyOf(id))) ?? [];
  if (!(await isOver(records, id, checkpoints))) {
    await endings.put(records, familyOf(id), [...ended, checkpoints]);
  }
  let closed = 0;
  for (const [each, tape] of await familyTapes(records, id)) {
    if (!(await isOver(records, each, tape.checkpoints))) continue;
    removeSave(records, each);
    closed++;
  }
  return closed;
}
