/** localStorage, which answers at once. Where it is blocked or full, it is empty and takes nothing. */

function attempt<Result>(work: () => Result, otherwise: Result): Result {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export function readLocal(key: string): string | null {
  return attempt(() => localStorage.getItem(key), null);
}

/** Returns whether it was saved. */
export function writeLocal(key: string, text: string): boolean {
  return attempt(() => {
    localStorage.setItem(key, text);
    return true;
  }, false);
}

export function removeLocal(key: string): void {
  attempt(() => localStorage.removeItem(key), undefined);
}

export function localKeysFrom(prefix: string): string[] {
  return attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(prefix));
}

export function parseJson(text: string | null): unknown {
  return attempt(() => JSON.parse(text ?? ''), undefined);
}
