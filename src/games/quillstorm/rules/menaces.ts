/** Attacks on a place: each is marked first, and then hurts whoever is there. */
import type { EnemyKind } from './enemies.ts';

/** What a menace is, for its picture, its sound and the words on a death. */
export type MenaceId =
  | 'thorns'
  | 'icicle'
  | 'tumbleweed'
  | 'branch'
  | 'tremor'
  | 'thread'
  | 'burst'
  | 'spite'
  | 'conker'
  | 'flock'
  | 'slam'
  | 'toadstool'
  | 'spores'
  | 'bolt'
  | 'whirlwind';

export interface MenaceRow {
  readonly id: MenaceId;
  /** Of one that fits its place, such as a bolt's height, this is the least. */
  readonly width: number;
  readonly height: number;
  /** It reaches half its width in every direction. */
  readonly isRound?: boolean;
  readonly warningTicks: number;
  /** An enemy's is scaled with its other attacks, and a hazard's with the wave. */
  readonly damage: number;
}

export interface StillMenaceRow extends MenaceRow {
  readonly lifeTicks: number;
}

/** It lasts until it reaches the end of its way. */
export interface MovingMenaceRow extends MenaceRow {
  readonly speed: number;
}

/** One is on the player, and the others stand `spacing` apart to either side. */
export interface Spread {
  readonly count: number;
  readonly spacing: number;
}

/** What a boss does at one beat of a trick. */
export type Pattern =
  /** Both ways along the ground that it stands on. */
  | { readonly type: 'tremors'; readonly menace: MovingMenaceRow }
  /** From the top of the arena to the player's level. */
  | ({ readonly type: 'rain'; readonly menace: MovingMenaceRow } & Spread)
  | ({ readonly type: 'columns'; readonly menace: StillMenaceRow } & Spread)
  /** Out of the ground at the player's level. */
  | ({ readonly type: 'sprouts'; readonly menace: StillMenaceRow } & Spread)
  /** From the wall behind the boss, across the player's level. */
  | { readonly type: 'crossing'; readonly menace: MovingMenaceRow }
  | { readonly type: 'ring'; readonly shots: number; readonly speed: number }
  | { readonly type: 'summons'; readonly kind: EnemyKind; readonly count: number };

/** An attack for which a boss stops. It takes those that it knows in turn. */
export interface Trick {
  readonly name: string;
  /** An index into its phases. */
  readonly fromPhase: number;
  /** Known only under the peril `teachesBosses`. */
  readonly isTaught?: boolean;
  /** From the end of the trick before, at a phase's `pace` of 1. */
  readonly restTicks: number;
  readonly windUpTicks: number;
  /** The pattern is played this often, and `beatTicks` follow each. */
  readonly beats: number;
  readonly beatTicks: number;
  readonly pattern: Pattern;
}
