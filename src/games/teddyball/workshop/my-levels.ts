/** The player's own Teddyball levels and packs. Each is a record of its own. */

import { type Signal, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { formatHash, hashBytes } from '../../../engine/hashes.ts';
import { LargeCollection } from '../../../kit/storage/large-collection.ts';
import { reportTrouble } from '../../../kit/storage/trouble.ts';
import type { WorkshopData } from '../../../kit/workshop.ts';

export interface MyLevel {
  readonly id: string;
  /** The level file, which has a version of its own. */
  readonly text: string;
  /** Why it cannot be played, if it cannot. */
  readonly fault: string | null;
  /** The id of its pack. */
  readonly pack: string | null;
  /** It stands after those with a lower one. */
  readonly order: number;
  readonly isCleared: boolean;
}

export interface Pack {
  readonly id: string;
  readonly name: string;
  /** What its LBreakout2 set had that Teddyball lacks. */
  readonly unmatched: readonly string[];
}

export interface MyLevels {
  readonly levels: readonly MyLevel[];
  readonly packs: readonly Pack[];
}

export const ID_FORM: RegExp = /^[0-9a-z]{1,64}$/;
const idSchema = z.string().check(z.regex(ID_FORM));

const levelSchema = z.object({
  id: idSchema,
  text: z.string(),
  fault: z.nullable(z.string()),
  pack: z.nullable(idSchema),
  order: z.number(),
  isCleared: z.boolean(),
});
const packSchema = z.object({ id: idSchema, name: z.string(), unmatched: z.array(z.string()) });

const levels = new LargeCollection<MyLevel>({
  key: 'tricade.level',
  schema: levelSchema,
  onTrouble: reportTrouble('One of your levels'),
});
const packs = new LargeCollection<Pack>({
  key: 'tricade.pack',
  schema: packSchema,
  onTrouble: reportTrouble('One of your packs'),
});

/** Counts the changes made in this tab and in others. Whoever shows levels reads them again. */
export const changeCount: Signal<number> = signal(0);

const otherTabs = new BroadcastChannel('tricade.levels');
otherTabs.onmessage = (): void => {
  changeCount.value++;
};

function announce(): void {
  changeCount.value++;
  otherTabs.postMessage('changed');
}

export function freshId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2);
}

export function newLevel(text: string, fault: string | null): MyLevel {
  return { id: freshId(), text, fault, pack: null, order: Date.now(), isCleared: false };
}

/** A level whose pack another tab has deleted is in none. */
export async function readMyLevels(): Promise<MyLevels> {
  const [allLevels, allPacks] = await Promise.all([levels.readAll(), packs.readAll()]);
  const packIds = new Set<string | null>(allPacks.map(({ id }) => id));
  return {
    levels: allLevels
      .map((level) => (packIds.has(level.pack) ? level : { ...level, pack: null }))
      .sort((a, b) => a.order - b.order),
    packs: allPacks.sort((a, b) => a.name.localeCompare(b.name)),
  };
}

export function findLevel(id: string): Promise<MyLevel | undefined> {
  return levels.record(id).read();
}

export async function keepLevels(...kept: readonly MyLevel[]): Promise<void> {
  await Promise.all(kept.map((level) => levels.record(level.id).write(level)));
  announce();
}

/** Builds on what is stored now, since another tab may have changed the rest of it. */
export async function changeLevel(id: string, change: Partial<MyLevel>): Promise<void> {
  const stored = await findLevel(id);
  if (stored) await keepLevels({ ...stored, ...change });
}

export async function keepPack(pack: Pack): Promise<void> {
  await packs.record(pack.id).write(pack);
  announce();
}

export async function deleteLevel(id: string): Promise<void> {
  await levels.record(id).erase();
  announce();
}

export async function deletePack(id: string, levelIds: readonly string[]): Promise<void> {
  await Promise.all(levelIds.map((levelId) => levels.record(levelId).erase()));
  await packs.record(id).erase();
  announce();
}

/** Adds exported levels to those here. Where the two have drifted apart, both are kept. */
async function adoptMyLevels(exported: MyLevels): Promise<void> {
  const here = await readMyLevels();
  for (const pack of exported.packs) {
    if (!here.packs.some(({ id }) => id === pack.id)) await keepPack(pack);
  }

  const textOf = new Map(here.levels.map(({ id, text }) => [id, text]));
  const added = exported.levels.map((level) => {
    if ((textOf.get(level.id) ?? level.text) === level.text) return level;
    // Made from the text, so that importing the same file again adds nothing.
    const mark = formatHash(hashBytes(new TextEncoder().encode(level.text)));
    return { ...level, id: `${level.id.slice(0, 32)}${mark}` };
  });
  await keepLevels(...added.filter(({ id }) => !textOf.has(id)));
}

export const MY_LEVELS_DATA: WorkshopData<MyLevels> = {
  field: 'myLevels',
  schema: z._default(z.object({ levels: z.array(levelSchema), packs: z.array(packSchema) }), {
    levels: [],
    packs: [],
  }),
  read: readMyLevels,
  adopt: adoptMyLevels,
};
