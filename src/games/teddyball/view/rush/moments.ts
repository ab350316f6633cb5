/** What Rush's picture and its sound both need to tell apart. */

import type { EventOf } from '../../sim/events.ts';
import { isOvertime } from '../../sim/rush/queries.ts';
import type { RushState } from '../../sim/rush/state.ts';

export function isFraying({ table, rush }: RushState): boolean {
  return isOvertime(table) && table.cheerTicks === null && !rush.choice;
}

/**
 * The first Streak perk is also announced for the damage that a streak adds to any hit. That is no
 * time for its trumpet, its roses or its net.
 */
export function isOwnDeed(
  { events, paddle }: RushState,
  { source, y }: EventOf<'perkFired'>,
): boolean {
  switch (source) {
    case 'crescendo':
      return events.some((event) => event.type === 'zapped' && event.source === source);
    case 'encore':
      return y === paddle.y;
    case 'safetyNet':
      return y > paddle.y;
    default:
      return true;
  }
}
