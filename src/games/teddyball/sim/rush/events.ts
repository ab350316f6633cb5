import type { Placed } from '../../../../engine/events.ts';
import type { Pair, PelletKind, Perk } from '../../rules/perks.ts';
import type { Source, Way } from './state.ts';

/** What each of Rush's events tells, besides its type and place. */
export interface RushDetails {
  wayTaken: { way: Way };
  perkTaken: { perk: Perk; level: number; cost: number };
  pairFormed: { pair: Pair };
  rerolled: { cost: number };
  offerSkipped: unknown;
  overtimeBegan: unknown;
  /** The teddy popped one of the last targets. */
  popped: unknown;
  /** At the win, for the paddle that is left. */
  cashedIn: { points: number };

  /**
   * A perk or a pair did something here. Its other events, if it has any, come with this one. A
   * boost only added to the damage of a ball's hit.
   */
  perkFired: { source: Source; isBoost?: true };
  blasted: { source: Source; radius: number };
  /** Lightning, placed at what it struck. */
  zapped: { source: Source; from: Placed };
  /** A whole row or column of the table, through this place. */
  lineStruck: { source: Source; line: 'row' | 'column' };
  pelletSpent: { kind: PelletKind };
  streakGrew: { streak: number };
  streakEnded: { streak: number };
}
