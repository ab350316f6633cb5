import { del, get, set } from 'idb-keyval';
import { asideKey, type Format, type Trouble, unwrap, wrap } from './stored.ts';

/**
 * A value in IndexedDB, which takes bytes as they are and writes them off the main thread.
 * Where it cannot be stored, it lasts until the tab closes. No method rejects.
 */
export class LargeRecord<Value> {
  private readonly format: Format<Value>;
  /** The latest value, if it could not be stored. */
  private unsaved: Value | undefined;
  /** What is stored belongs to a newer version, and must not be touched. */
  private isOutdated = false;

  constructor(format: Format<Value>) {
    this.format = format;
  }

  async read(): Promise<Value | undefined> {
    if (this.unsaved !== undefined) return this.unsaved;
    const stored = await this.attempt(() => get<unknown>(this.format.key));
    if (stored === undefined) return undefined;

    const result = unwrap(this.format, stored);
    if ('value' in result) return result.value;
    await this.giveUp(result.trouble);
    return undefined;
  }

  async write(value: Value): Promise<void> {
    const saved = await this.attempt(() =>
      set(this.format.key, wrap(this.format, value)).then(() => true),
    );
    this.unsaved = saved ? undefined : value;
  }

  async erase(): Promise<void> {
    this.unsaved = undefined;
    await this.attempt(() => del(this.format.key));
  }

  /** For a value that cannot be used: a damaged one is moved aside, and a newer one left alone. */
  async giveUp(trouble: Trouble): Promise<void> {
    const { key } = this.format;
    this.unsaved = undefined;
    this.isOutdated ||= trouble === 'newer';
    await this.attempt(async () => {
      await set(asideKey(key), await get<unknown>(key));
      await del(key);
    });
    this.format.onTrouble(trouble);
  }

  private async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    if (this.isOutdated) return undefined;
    try {
      return await work();
    } catch {
      this.format.onTrouble('unavailable');
      return undefined;
    }
  }
}
