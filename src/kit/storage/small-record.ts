/**
 * Small values, which are read and written at once in localStorage. That is shared with any other
 * app on the origin, which may fill or clear it, so each has a copy in the database.
 */
import * as z from 'zod/mini';
import { Collection } from './collection.ts';
import { change, read } from './database.ts';
import { localKeysFrom, parseJson, readLocal, removeLocal, writeLocal } from './local.ts';
import { asideKey, type Format, unwrap, wrap } from './stored.ts';
import type { Records } from './transaction.ts';

interface Copy {
  readonly key: string;
  readonly text: string;
  /** What localStorage held then. While it still does, the copy is the newer. */
  readonly over: string | null;
}

const KEY_FORM = /^tricade\.[a-z-]+$/;

const copies = new Collection<Copy>({
  key: 'tricade.copy',
  schema: z.object({ key: z.string(), text: z.string(), over: z.nullable(z.string()) }),
  // The value itself is still there.
  onTrouble: () => undefined,
});

/** Those that localStorage refused. */
const held = new Map<string, Copy>();
/** Each as this tab last saw it, for the moment between a clearing of localStorage and `restoreSmallRecords`. */
const lastSeen = new Map<string, string>();
const listeners = new Map<string, () => void>();
let copiesUnderWay = 0;

function textOf(key: string): string | null {
  const local = readLocal(key);
  const copy = held.get(key);
  const text = copy && (local === null || local === copy.over) ? copy.text : local;
  if (text !== null) lastSeen.set(key, text);
  return lastSeen.get(key) ?? null;
}

function setText(copy: Copy): void {
  lastSeen.set(copy.key, copy.text);
  if (writeLocal(copy.key, copy.text)) held.delete(copy.key);
  else held.set(copy.key, copy);
}

/** Brings back what localStorage has lost or not yet been given, and copies what has no copy. */
export function restoreSmallRecords(): Promise<void> {
  return read(async (records) => {
    const stored = await copies.all(records);
    // A copy is then older than this tab's own value. Writing the new one calls this again.
    if (copiesUnderWay > 0) return;
    for (const copy of stored) {
      const local = readLocal(copy.key);
      if ((local !== null && local !== copy.over) || local === copy.text) continue;
      const isNews = textOf(copy.key) !== copy.text;
      setText(copy);
      if (isNews) listeners.get(copy.key)?.();
    }
    for (const key of localKeysFrom('tricade.').filter((each) => KEY_FORM.test(each))) {
      const text = textOf(key);
      const isCopied = stored.some((copy) => copy.key === key && copy.text === text);
      if (isCopied || parseJson(text) === undefined) continue;
      await copies.put(records, key, { key, text: text as string, over: null });
    }
  });
}

copies.onChange(restoreSmallRecords);

export class SmallRecord<Value> {
  private readonly format: Format<Value>;
  /** Set while what is stored belongs to a newer version, and must not be touched. */
  private outdated: { value: Value | undefined } | undefined;
  private damagedText: string | undefined;

  constructor(format: Format<Value>) {
    this.format = format;
  }

  /** Reads afresh each time, so that what another tab wrote is built on and not overwritten. */
  read(): Value | undefined {
    if (this.outdated) return this.outdated.value;
    const { key, onTrouble } = this.format;
    const text = textOf(key);
    if (text === null || text === this.damagedText) return undefined;
    const result = unwrap(this.format, parseJson(text));
    if ('value' in result) return result.value;

    if (result.trouble === 'newer') this.outdated = { value: undefined };
    else this.setAside(text);
    onTrouble(result.trouble);
    return undefined;
  }

  write(value: Value): void {
    // A newer version, in another tab, may have taken the key over since the last read.
    this.read();
    if (this.outdated) {
      this.outdated = { value };
      return;
    }
    const copy = this.copyOf(value);
    setText(copy);
    copiesUnderWay++;
    void change((records) => {
      copiesUnderWay--;
      return copies.put(records, copy.key, held.has(copy.key) ? copy : { ...copy, over: null });
    });
  }

  /** Writes as part of a larger change. It takes effect at `restoreSmallRecords`, if that was saved. */
  async writeWith(records: Records, value: Value): Promise<void> {
    this.read();
    if (!this.outdated) await copies.put(records, this.format.key, this.copyOf(value));
  }

  /** For a change by another tab, or by an import. There is one listener. */
  onChange(listener: () => void): void {
    listeners.set(this.format.key, listener);
    addEventListener('storage', ({ key }) => key === this.format.key && listener());
  }

  private copyOf(value: Value): Copy {
    const { key } = this.format;
    return { key, text: JSON.stringify(wrap(this.format, value)), over: readLocal(key) };
  }

  private setAside(text: string): void {
    const { key } = this.format;
    this.damagedText = text;
    held.delete(key);
    lastSeen.delete(key);
    if (writeLocal(asideKey(key), text)) removeLocal(key);
    // A sound copy comes back in its place. One with the same damage must not.
    void change(async (records) => {
      if ((await copies.get(records, key))?.text === text) copies.delete(records, key);
    });
  }
}
