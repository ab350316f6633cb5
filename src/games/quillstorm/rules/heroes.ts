import type { DropRow } from './loot.ts';
import type { Bonus, StatId } from './upgrades.ts';

export type HeroId = 'plain' | 'gleaner' | 'roller' | 'sniper' | 'mother' | 'glider';

/** Quills never regrow. Each volley falls where it ends, to be picked up. */
export interface Gleaning {
  readonly drop: DropRow;
  /** When less than this share of a coat is left anywhere, the rest falls from the trees. */
  readonly leastShare: number;
}

/** Fire is a roll along the aim, in which nothing hurts. The volley is shed as it ends. */
export interface Rolling {
  readonly speed: number;
  readonly ticks: number;
  readonly cost: number;
  /** Percent of the damage stat, to all that it meets. */
  readonly damage: number;
  /** How far beyond the body it hits. */
  readonly reach: number;
  /** Rather than end with a foe this near, it goes on, for up to so many ticks more. */
  readonly clearance: number;
  readonly mostExtraTicks: number;
  readonly safeAfterTicks: number;
  /** The rest after a roll lasts as long as this many volleys would. */
  readonly restVolleys: number;
  /** The share of its upward speed that outlasts it. */
  readonly carryShare: number;
  /** From this many radians below level it goes through platforms, and rebounds from the floor. */
  readonly diveAngle: number;
}

/** Holding fire draws one shot, and letting go looses it. */
export interface Charging {
  /** A full draw takes as long as this many volleys would. */
  readonly drawVolleys: number;
  /** A full draw that is held this long looses itself. */
  readonly holdTicks: number;
  /** What a full draw multiplies a volley's damage, cost, speed and size by. */
  readonly damage: number;
  readonly cost: number;
  readonly speed: number;
  readonly size: number;
  readonly pierce: number;
  /** Of the running speed, while drawing. */
  readonly walkShare: number;
}

/** The young fire her volleys in turn, at the foe that she points to, and stay put while they do. */
export interface Brooding {
  /** Radians to either side of her aim, within which a foe counts as pointed to. */
  readonly pointAngle: number;
  /** They leave their posts when she is this far off. */
  readonly leash: number;
  /** How long a foe's touch puts one out of the fight. */
  readonly dazeTicks: number;
}

/** Holding jump slows a fall, and a press in the air is a flap. */
export interface Gliding {
  readonly fallSpeed: number;
  readonly flaps: number;
  readonly airControl: number;
  /** What a volley's damage is multiplied by in the air. */
  readonly airDamage: number;
}

/** Each has at most one of the five rules. */
export interface Hero extends Bonus {
  readonly id: HeroId;
  readonly name: string;
  /** What its volleys' damage is multiplied by. Powers go by the damage stat alone. */
  readonly volleyDamage: number;
  readonly extraRerolls?: number;
  /** Stats that do nothing for it, so that a card of these alone is not offered. */
  readonly ignores?: readonly StatId[];

  readonly gleaning?: Gleaning;
  readonly rolling?: Rolling;
  readonly charging?: Charging;
  readonly brooding?: Brooding;
  readonly gliding?: Gliding;
}
