/** Levels and packs, to and from the player's files. */

import { InputError } from '../../../engine/input-error.ts';
import { at } from '../../../engine/lists.ts';
import { checkFileSize, saveFile } from '../../../kit/files.ts';
import { dismiss, notify } from '../../../kit/notices.ts';
import { goTo } from '../../../kit/router.ts';
import { asSentence } from '../../../kit/ui/format.ts';
import { checkLevel } from '../level/check.ts';
import { type FoundLevel, type LevelFile, readLevelFile, writePack } from '../level/file.ts';
import { MAX_LEVEL_BYTES, MAX_NAME_LENGTH, MAX_PACK_BYTES } from '../level/limits.ts';
import { readLevel } from '../level/read.ts';
import { loadBaseRules } from '../rules/current.ts';
import { editAddress, shelfAddress } from './addresses.ts';
import { freshId, keepLevels, keepPack, type MyLevel, newLevel, type Pack } from './my-levels.ts';
import { describeProblem, titleOf } from './words.ts';

function fileNameOf(named: { readonly name: string }): string {
  return `${
    titleOf(named)
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || 'level'
  }.txt`;
}

export function saveLevelFile(text: string): void {
  saveFile(fileNameOf(readLevel(text).level), text);
}

export function savePackFile(pack: Pack, levels: readonly MyLevel[]): void {
  saveFile(
    fileNameOf(pack),
    writePack(
      pack.name,
      levels.map(({ text }) => text),
    ),
  );
}

/** Why a level cannot be played, in the editor's words. */
export async function faultOf(text: string): Promise<string | null> {
  const verdict = checkLevel(await loadBaseRules(), text);
  return verdict.problems[0] ? describeProblem(verdict.problems[0], verdict) : null;
}

/** A level that is not finished may come in, but not one of which something could not be read. */
async function keepOneLevel({ text, problems: [first] }: FoundLevel, file: File): Promise<string> {
  checkFileSize(file, MAX_LEVEL_BYTES);
  if (text.trim() === '') throw new InputError('the file is empty');
  if (first && text.includes('\0')) throw new InputError(first.cause);
  const [unread] = readLevel(text).problems;
  if (unread)
    throw new InputError(
      `the file cannot be read as a level, at line ${unread.line}: ${unread.cause}`,
    );

  const level = newLevel(text, await faultOf(text));
  await keepLevels(level);
  return editAddress(level.id);
}

async function keepAsPack({ name, levels }: LevelFile, file: File): Promise<string> {
  const found: FoundLevel[] = [];
  for (const check of levels) {
    found.push(check());
    // Lets the page answer while a long set is checked.
    await new Promise((resolve) => setTimeout(resolve));
  }

  const pack: Pack = {
    id: freshId(),
    name: name || file.name.slice(0, MAX_NAME_LENGTH),
    unmatched: [...new Set(found.flatMap(({ unmatched }) => unmatched))].sort(),
  };
  await keepPack(
    pack,
    found.map(({ text, problems: [first] }, order) => {
      const fault = first ? asSentence(`line ${first.line} of its file: ${first.cause}`) : null;
      return { ...newLevel(text, fault), pack: pack.id, order };
    }),
  );
  return shelfAddress(pack.id);
}

/** Returns the address of what was kept. An `InputError` means that nothing was. */
async function keepFile(file: File): Promise<string> {
  checkFileSize(file, MAX_PACK_BYTES);
  const bytes = await file.arrayBuffer().catch((cause: unknown) => {
    throw new InputError('it cannot be read, and may be a folder', { cause });
  });
  const read = readLevelFile(await loadBaseRules(), new Uint8Array(bytes));
  return read.kind === 'level' ? keepOneLevel(at(read.levels, 0)(), file) : keepAsPack(read, file);
}

/** Adds chosen or dropped files to My levels, and shows them. Each that is refused gets a notice. */
export async function openFiles(...files: readonly File[]): Promise<void> {
  const addresses: string[] = [];
  for (const file of files) {
    const waiting = { text: `Opening ${file.name}…` };
    notify(waiting);
    try {
      addresses.push(await keepFile(file));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notify({ text: `${file.name} was not opened: ${error.message}.` });
    } finally {
      dismiss(waiting);
    }
  }
  if (addresses.length > 0) goTo(addresses.length > 1 ? shelfAddress(null) : at(addresses, 0));
}
