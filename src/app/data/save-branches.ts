/** Where a moment of a run belongs among the saves, when tabs and devices have each played it on. */
import type { Replay } from '../../engine/replay/replay.ts';
import type { Records } from '../../kit/storage/transaction.ts';
import {
  endings,
  familyOf,
  freshSaveId,
  type SaveNote,
  saveRecords,
  saves,
  type Tape,
  tapes,
} from './saves.ts';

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
