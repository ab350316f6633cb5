import { keysOf } from '../../../engine/lists.ts';
import { pairFor } from '../sim/rush/deck.ts';
import { takeCard } from '../sim/rush/draft.ts';
import { perkOf } from '../sim/rush/queries.ts';
import type { Rush, RushState } from '../sim/rush/state.ts';
import { dealWays } from '../sim/rush/ways.ts';

export type Build = Rush['build'];

/** Gives a run that stands at a fork these perks and no others. Its replay will not verify. */
export function grant(state: RushState, build: Build): void {
  for (const id of keysOf(state.rush.build)) {
    delete state.rush.build[id];
    state.rush.power[id] = 0;
  }
  state.rush.pairs.length = 0;
  for (const id of keysOf(build)) {
    const perk = perkOf(state.rush.rules, id);
    takeCard(state, { perk, level: build[id] ?? 1, cost: 0, pair: pairFor(state.rush, perk) });
  }
  state.rush.choice = { kind: 'fork', ways: dealWays(state) };
}
