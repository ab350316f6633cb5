/** Tells the parts of a state that belong to its rules, such as a card or a level, from its own. */

export interface RuleIndex {
  /** Every table and list in the rules, the whole first. The order is the same in any process. */
  readonly parts: readonly object[];
  readonly places: ReadonlyMap<object, number>;
}

const indexes = new WeakMap<object, RuleIndex>();

function buildIndex(rules: object): RuleIndex {
  const places = new Map<object, number>();
  function add(value: unknown): void {
    if (typeof value !== 'object' || value === null || places.has(value)) return;
    places.set(value, places.size);
    for (const field of Object.values(value)) add(field);
  }
  add(rules);
  return { parts: [...places.keys()], places };
}

export function indexOfRules(rules: object): RuleIndex {
  const index = indexes.get(rules) ?? buildIndex(rules);
  indexes.set(rules, index);
  return index;
}
