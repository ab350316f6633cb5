import { asideKey, type Format, unwrap, wrap } from './stored.ts';

/** A small value in localStorage. Where that is blocked or full, it lasts until the tab closes. */
export class SmallRecord<Value> {
  private readonly format: Format<Value>;
  /** The latest value, if it could not be stored. */
  private unsaved: Value | undefined;

  constructor(format: Format<Value>) {
    this.format = format;
  }

  /** Reads afresh each time, so that what another tab wrote is built on and not overwritten. */
  read(): Value | undefined {
    if (this.unsaved !== undefined) return this.unsaved;
    try {
      const text = localStorage.getItem(this.format.key);
      return text === null ? undefined : this.parse(text);
    } catch {
      this.format.onTrouble('unavailable');
      return undefined;
    }
  }

  write(value: Value): void {
    try {
      localStorage.setItem(this.format.key, JSON.stringify(wrap(this.format, value)));
      this.unsaved = undefined;
    } catch {
      this.unsaved = value;
      this.format.onTrouble('unavailable');
    }
  }

  private parse(text: string): Value | undefined {
    const result = unwrap(this.format, parseJson(text));
    if ('value' in result) return result.value;

    localStorage.setItem(asideKey(this.format.key), text);
    localStorage.removeItem(this.format.key);
    this.format.onTrouble(result.trouble);
    return undefined;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
