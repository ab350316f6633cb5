/** When each perk and pair last did something, for the HUD to light it. */
import { keysOf } from '../../../../../engine/lists.ts';
import { seconds } from '../../../../../engine/time.ts';
import type { Rush, RushState, Source } from '../../../sim/rush/state.ts';
import type { Table } from '../../../sim/state.ts';

const LIT_TICKS = seconds(0.35);

interface Firings {
  /** By the table's clock. */
  readonly firedAt: Partial<Record<Source, number>>;
  readonly dealt: Rush['dealt'];
}

const firingsByTable = new WeakMap<Table, Firings>();

/** Called once a tick. A perk that only adds damage has no event, and shows in what it has dealt. */
export function noteFirings({ rush, table, events }: RushState): void {
  const firings = firingsByTable.get(table) ?? { firedAt: {}, dealt: { ...rush.dealt } };
  firingsByTable.set(table, firings);
  for (const event of events) {
    if (event.type === 'perkFired') firings.firedAt[event.source] = table.clock;
  }
  for (const source of keysOf(rush.dealt)) {
    if (rush.dealt[source] !== firings.dealt[source]) firings.firedAt[source] = table.clock;
    firings.dealt[source] = rush.dealt[source];
  }
}

export function isLit({ table }: RushState, source: Source): boolean {
  const firedAt = firingsByTable.get(table)?.firedAt[source];
  const isInPlay = table.isStarted && table.cheerTicks === null;
  return isInPlay && firedAt !== undefined && table.clock - firedAt < LIT_TICKS;
}
