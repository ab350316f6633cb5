import { onChange } from './database.ts';
import { asideKey, type Format, unwrap, wrap } from './stored.ts';
import type { Records } from './transaction.ts';

/**
 * Values of one format in the database, each under `KEY.ID`, so that two tabs never write over each
 * other's and a damaged one takes no other with it.
 */
export class Collection<Value> {
  private readonly format: Format<Value>;
  private readonly prefix: string;

  constructor(format: Format<Value>) {
    this.format = format;
    this.prefix = `${format.key}.`;
  }

  /** A damaged value is set aside, and one of a newer version is passed over. */
  async get(records: Records, id: string): Promise<Value | undefined> {
    const stored = await records.get(this.prefix + id);
    if (stored === undefined) return undefined;
    const result = unwrap(this.format, stored);
    if ('value' in result) return result.value;
    if (result.trouble === 'damaged') await this.setAside(records, id);
    this.format.onTrouble(result.trouble);
    return undefined;
  }

  async ids(records: Records, start = ''): Promise<string[]> {
    const keys = await records.keysFrom(this.prefix + start);
    return keys.map((key) => key.slice(this.prefix.length));
  }

  async all(records: Records): Promise<Value[]> {
    const values = await Promise.all((await this.ids(records)).map((id) => this.get(records, id)));
    return values.filter((value) => value !== undefined);
  }

  /** Nothing is saved over what a newer version has stored. */
  async put(records: Records, id: string, value: Value): Promise<void> {
    const envelope = wrap(this.format, value);
    const stored = (await records.get(this.prefix + id)) as { version?: number } | undefined;
    if (Number(stored?.version) > envelope.version) this.format.onTrouble('newer');
    else records.put(this.prefix + id, envelope);
  }

  delete(records: Records, id: string): void {
    records.delete(this.prefix + id);
  }

  async setAside(records: Records, id: string): Promise<void> {
    const key = this.prefix + id;
    records.put(asideKey(key), { version: 1, value: await records.get(key) });
    records.delete(key);
  }

  /** For a change in any tab. Gives a way to stop. */
  onChange(listener: (ids: string[]) => void): () => void {
    return onChange(this.prefix, listener);
  }
}
