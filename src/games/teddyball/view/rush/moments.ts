/** What Rush's picture and its sound both need to tell apart. */

import type { EventOf } from '../../sim/events.ts';
import { isOvertime, streakPerkOf } from '../../sim/rush/queries.ts';
import type { RushState } from '../../sim/rush/state.ts';

export function isFraying({ table, rush }: RushState): boolean {
  return isOvertime(table) && table.cheerTicks === null && !rush.choice;
}

/**
 * The first Streak perk is also credited with the damage that a streak adds to any hit. That is no
 * time for its crown, its trumpet or its net.
 */
export function isOwnDeed({ rush }: RushState, { source, isBoost }: EventOf<'perkFired'>): boolean {
  return !isBoost || source !== streakPerkOf(rush);
}
