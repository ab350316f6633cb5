export type EnemyKind = 'buzzard' | 'knight' | 'shadowLord';

/** A rule set has entries only for its own kinds, so a new kind leaves older sets as they are. */
export type ByKind<Value> = Readonly<Partial<Record<EnemyKind, Value>>>;

/** Each has a file in `sim/tactics`. */
export type TacticId = 'wander' | 'pursue' | 'swoop';

/** The columns of the wave table that count enemies. */
export type WaveColumn = 'knights' | 'shadowLords';

export interface EnemyRules {
  readonly name: string;
  /** Its top speed across, in px a tick. */
  readonly speed: number;
  /** Ticks between decisions, each of which allows one burst of flaps. */
  readonly flapInterval: number;
  /** The next stronger kind. */
  readonly hatchesInto: EnemyKind;
  readonly tactic: TacticId;
  /** The `rest` are all that the columns leave of a wave. Without this, a kind only hatches. */
  readonly countedBy?: WaveColumn | 'rest';
  /** `waves.easedBuzzardFlaps` applies to it. */
  readonly hasEasedFlaps?: boolean;
  /** It goes right up after a player who keeps to the ceiling. */
  readonly contestsRoof?: boolean;
}

export interface TacticsRules {
  /** With four, a Knight would outclimb a player who taps six times a second. */
  readonly flapsPerBurst: number;
  /** Lower than a player's, so that an enemy overshoots and can be turned on. */
  readonly accel: number;
  /** Over open lava, an enemy whose feet sink this near flaps at once, outside its burst. */
  readonly lavaMargin: number;
  /** A wanderer's chances, at each decision, of turning round and of picking a new height. */
  readonly turnChance: number;
  readonly newHeightChance: number;
  /** A hunter flies on until its prey is this far behind, and so attacks in passes. */
  readonly overshoot: number;
  /** A pursuer flaps this far under the player, give or take its error, and so bobs about level. */
  readonly knightDepth: number;
  readonly knightError: number;
  /** A swooper climbs this far over the player, and swoops once it is this near across. */
  readonly lordAdvantage: number;
  readonly swoopRange: number;
  /** After a swoop it is spent for this many decisions, this far under the player: the time to strike. */
  readonly spentDecisions: number;
  readonly spentDepth: number;
  /** No enemy aims nearer the ceiling than this, so that each can be outflown. */
  readonly headroom: number;
  /** But the roof is contested once a player has stayed this near the ceiling this long. */
  readonly roofDepth: number;
  readonly roofPatienceTicks: number;
  /** A hunter's chance, at each decision, of flying on as it was, which breaks up a pack. */
  readonly distractionChance: number;
  /** Time at the ceiling counts up to this many times the patience, so one dip does not wipe it. */
  readonly roofMemory: number;
  /** From taking the saddle to the first decision. */
  readonly firstDecisionTicks: number;
}

/** A kind's entry in one of the rules' tables. */
export function ofKind<Value>(table: ByKind<Value>, kind: EnemyKind): Value {
  const value = table[kind];
  if (value === undefined) throw new RangeError(`A table of these rules lacks the enemy ${kind}`);
  return value;
}
