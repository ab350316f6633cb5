/** Saves a moment of a run and goes back to it, for winding a replay and for rolling back. */
import { at } from './lists.ts';
import { indexOfRules } from './rule-index.ts';
import type { Run } from './run.ts';

/** Plain data, which can cross to another thread. It holds neither the rules nor the inputs. */
export interface Snapshot {
  readonly ticks: number;
  readonly state: unknown;
}

/** Stands in a snapshot for a part of the rules. */
interface RuleMark {
  readonly $rule: number;
}

/**
 * A deep copy, in which `substitute` may put something else in any object's place. Two fields that
 * share one object share its copy, since a system may change it through either.
 */
function copyOf(state: unknown, substitute: (value: object) => object | undefined): unknown {
  const copies = new Map<object, object>();

  function copy(value: object): object {
    const known = copies.get(value) ?? substitute(value);
    if (known) return known;
    const fields = (Array.isArray(value) ? value.slice() : { ...value }) as Record<string, unknown>;
    copies.set(value, fields);
    for (const key of Object.keys(fields)) {
      const field = fields[key];
      if (typeof field === 'object' && field !== null) fields[key] = copy(field);
    }
    return fields;
  }
  return copy(state as object);
}

export function snapshotOf({ game, state, ticks }: Run): Snapshot {
  const { places } = indexOfRules(game.rules(state));
  const mark = (value: object): RuleMark | undefined => {
    const place = places.get(value);
    return place === undefined ? undefined : { $rule: place };
  };
  return { ticks, state: copyOf(state, mark) };
}

/**
 * Gives the run a new state object, and leaves the snapshot fit to be used again. The run's record
 * up to the snapshot's tick must still be the one that led there.
 */
export function restoreRun(run: Run, snapshot: Snapshot): void {
  const { parts } = indexOfRules(run.game.rules(run.state));
  run.state = copyOf(snapshot.state, (value) =>
    '$rule' in value ? at(parts, (value as RuleMark).$rule) : undefined,
  );
  run.ticks = snapshot.ticks;
}
