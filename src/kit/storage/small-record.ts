import { asideKey, type Format, unwrap, wrap } from './stored.ts';

/** A small value in localStorage. Where it cannot be stored, it lasts until the tab closes. */
export class SmallRecord<Value> {
  private readonly format: Format<Value>;
  /** The latest value, if it could not be stored. */
  private unsaved: Value | undefined;
  /** What is stored belongs to a newer version, and must not be touched. */
  private isOutdated = false;

  constructor(format: Format<Value>) {
    this.format = format;
  }

  /** Reads afresh each time, so that what another tab wrote is built on and not overwritten. */
  read(): Value | undefined {
    if (this.unsaved !== undefined || this.isOutdated) return this.unsaved;
    try {
      const text = localStorage.getItem(this.format.key);
      return text === null ? undefined : this.parse(text);
    } catch {
      this.format.onTrouble('unavailable');
      return undefined;
    }
  }

  write(value: Value): void {
    // A newer version, in another tab, may have taken the key over since the last read.
    this.read();
    this.unsaved = value;
    if (this.isOutdated) return;
    try {
      localStorage.setItem(this.format.key, JSON.stringify(wrap(this.format, value)));
      this.unsaved = undefined;
    } catch {
      this.format.onTrouble('unavailable');
    }
  }

  private parse(text: string): Value | undefined {
    const result = unwrap(this.format, parseJson(text));
    if ('value' in result) return result.value;

    if (result.trouble === 'newer') {
      this.isOutdated = true;
    } else {
      localStorage.setItem(asideKey(this.format.key), text);
      localStorage.removeItem(this.format.key);
    }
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
