import { keys } from 'idb-keyval';
import { LargeRecord } from './large-record.ts';
import type { Format } from './stored.ts';

/** Where storage is blocked there are none, and the records in memory hold all that there is. */
async function storedKeys(): Promise<string[]> {
  try {
    return await keys<string>();
  } catch {
    return [];
  }
}

/**
 * Values of one format in IndexedDB, each under `KEY.ID`, so that two tabs never write over each
 * other's and a damaged one takes no other with it. An id has no dot.
 */
export class LargeCollection<Value> {
  private readonly format: Format<Value>;
  private readonly records = new Map<string, LargeRecord<Value>>();

  constructor(format: Format<Value>) {
    this.format = format;
  }

  record(id: string): LargeRecord<Value> {
    const record =
      this.records.get(id) ?? new LargeRecord({ ...this.format, key: `${this.format.key}.${id}` });
    this.records.set(id, record);
    return record;
  }

  async readAll(): Promise<Value[]> {
    const prefix = `${this.format.key}.`;
    for (const key of await storedKeys()) {
      const id = key.slice(prefix.length);
      if (key.startsWith(prefix) && !id.includes('.')) this.record(id);
    }
    const values = await Promise.all([...this.records.values()].map((record) => record.read()));
    return values.filter((value) => value !== undefined);
  }
}
