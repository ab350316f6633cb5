/** Gathers into the database whatever was left outside it. It is cheap when there is nothing. */

import { keys } from 'idb-keyval';
import { localKeysFrom } from '../../kit/storage/local.ts';
import { restoreSmallRecords } from '../../kit/storage/small-record.ts';
import { sharedStore, TAIL_PREFIX } from './outside.ts';

async function keysOfFirstVersion(): Promise<string[]> {
  try {
    const all = await keys(sharedStore);
    return all.filter((key) => typeof key === 'string' && key.startsWith('tricade.')) as string[];
  } catch {
    return [];
  }
}

async function gather(): Promise<void> {
  const [, oldKeys] = await Promise.all([restoreSmallRecords(), keysOfFirstVersion()]);
  if (oldKeys.length > 0) await (await import('./move.ts')).moveOldValues(oldKeys);
  if (localKeysFrom(TAIL_PREFIX).length > 0) await (await import('./tails.ts')).landTails();
}

let rounds: Promise<void> = Promise.resolve();

/** A tab of 0.1.0 may still be writing, and any tab may have been closed, so this is done again and again. */
export function catchUp(): Promise<void> {
  rounds = rounds.then(gather, gather);
  return rounds;
}
