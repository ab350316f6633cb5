/** A browser's raw stores as JSON, and back. Both functions run in the page. */

/** Bytes in IndexedDB are written as `{$base64}`. */
export interface Stores {
  readonly localStorage: Readonly<Record<string, string>>;
  readonly indexedDB: Readonly<Record<string, unknown>>;
}

export async function dumpStores(): Promise<string> {
  const opening = indexedDB.open('keyval-store');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const store = opening.result.transaction('keyval').objectStore('keyval');
  const [keys, values] = [store.getAllKeys(), store.getAll()];
  await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));

  const stores: Stores = {
    localStorage: Object.fromEntries(Object.entries(localStorage).sort()),
    indexedDB: Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])),
  };
  return JSON.stringify(
    stores,
    (_key, value) =>
      value instanceof Uint8Array
        ? { $base64: btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join('')) }
        : value,
    2,
  );
}

export async function fillStores(dump: string): Promise<void> {
  const stores: Stores = JSON.parse(dump, (_key, value) =>
    typeof value?.$base64 === 'string'
      ? Uint8Array.from(atob(value.$base64), (letter) => letter.charCodeAt(0))
      : value,
  );
  for (const [key, text] of Object.entries(stores.localStorage)) localStorage.setItem(key, text);

  const opening = indexedDB.open('keyval-store');
  opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('keyval'));
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const store = opening.result.transaction('keyval', 'readwrite').objectStore('keyval');
  for (const [key, value] of Object.entries(stores.indexedDB)) store.put(value, key);
  await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
}
