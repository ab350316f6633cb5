/** The item at an index that is known to exist. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** Filters in place and keeps the order, so that a tick allocates nothing for it. */
export function removeWhere<Item>(items: Item[], isGone: (item: Item) => boolean): void {
  let kept = 0;
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Item;
    if (isGone(item)) continue;
    // Storing an object costs more than reading it, and most are in their place already.
    if (kept < index) items[kept] = item;
    kept++;
  }
  if (kept < items.length) items.length = kept;
}

/** The first item with the lowest cost. One that costs Infinity is never chosen. */
export function cheapest<Item>(
  items: readonly Item[],
  costOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let bestCost = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < bestCost) {
      best = item;
      bestCost = cost;
    }
  }
  return best;
}

/** Object.keys for a table whose keys are all declared in its type. */
export function keysOf<Key extends string>(table: Readonly<Partial<Record<Key, unknown>>>): Key[] {
  return Object.keys(table) as Key[];
}

/** Looks up a name from outside, which must not find "constructor" and other inherited keys. */
export function lookUp<Value>(
  table: Readonly<Record<string, Value>>,
  name: string,
): Value | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
