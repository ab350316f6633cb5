/** One piece of work's view of the database. Its writes are gathered, and made together at its end. */
import { promisifyRequest } from 'idb-keyval';
import type { Envelope } from './stored.ts';

/** Work may await these and nothing else, or the browser ends the transaction under it. */
export interface Records {
  get(key: string): Promise<unknown>;
  keysFrom(prefix: string): Promise<string[]>;
  put(key: string, envelope: Envelope): void;
  delete(key: string): void;
}

/** A write that storage refused. A deletion has no envelope. */
export interface Unsaved {
  readonly envelope: Envelope | undefined;
  /** The stamp of what it was to replace. Once another tab has replaced that, it is out of date. */
  readonly over: unknown;
}

function stampOf(stored: unknown): unknown {
  return (stored as { stamp?: unknown } | undefined)?.stamp;
}

export class Transaction implements Records {
  readonly changes = new Map<string, Envelope | undefined>();
  /** There is none where storage is blocked. */
  private readonly store: IDBObjectStore | undefined;
  private readonly unsaved: Map<string, Unsaved>;
  private readonly stored = new Map<string, unknown>();

  constructor(store: IDBObjectStore | undefined, unsaved: Map<string, Unsaved>) {
    this.store = store;
    this.unsaved = unsaved;
  }

  async get(key: string): Promise<unknown> {
    if (this.changes.has(key)) return this.changes.get(key);
    const stored = await this.readStored(key);
    const held = this.unsaved.get(key);
    if (held && (!this.store || held.over === stampOf(stored))) return held.envelope;
    this.unsaved.delete(key);
    return stored;
  }

  /** A key that was deleted only in memory is among them, and `get` gives nothing for it. */
  async keysFrom(prefix: string): Promise<string[]> {
    const request = this.store?.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    const stored = request ? ((await promisifyRequest(request)) as string[]) : [];
    const all = new Set([...stored, ...this.unsaved.keys(), ...this.changes.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  put(key: string, envelope: Envelope): void {
    this.changes.set(key, envelope);
  }

  delete(key: string): void {
    this.changes.set(key, undefined);
  }

  /** Makes all of the changes or none, and resolves to whether it did. */
  async commit(): Promise<boolean> {
    const { store, changes } = this;
    if (!store) return false;
    try {
      await Promise.all([...changes.keys()].map((key) => this.readStored(key)));
      const ending = promisifyRequest(store.transaction);
      this.writeTo(store);
      await ending;
    } catch {
      return false;
    }
    for (const key of changes.keys()) this.unsaved.delete(key);
    return true;
  }

  /** For changes that were refused: they last until the tab closes. */
  holdInMemory(): void {
    for (const [key, envelope] of this.changes) {
      this.unsaved.set(key, { envelope, over: stampOf(this.stored.get(key)) });
    }
  }

  private writeTo(store: IDBObjectStore): void {
    try {
      for (const [key, envelope] of this.changes) {
        if (envelope) store.put({ ...envelope, stamp: Math.random() }, key);
        else store.delete(key);
      }
    } catch {
      // The writes before the one that threw would otherwise land without it.
      store.transaction.abort();
    }
  }

  private async readStored(key: string): Promise<unknown> {
    if (this.store && !this.stored.has(key)) {
      this.stored.set(key, await promisifyRequest(this.store.get(key)));
    }
    return this.stored.get(key);
  }
}
