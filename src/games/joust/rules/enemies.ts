import { seconds } from '../../../engine/time.ts';

export type EnemyKind = 'buzzard' | 'knight' | 'shadowLord';

export interface EnemyRules {
  readonly name: string;
  /** Its top speed across, in px a tick. */
  readonly speed: number;
  /** Ticks between decisions, each of which allows one burst of flaps. */
  readonly flapInterval: number;
  /** The next stronger kind. */
  readonly hatchesInto: EnemyKind;
}

export const ENEMIES: Readonly<Record<EnemyKind, EnemyRules>> = {
  buzzard: { name: 'Buzzard Rider', speed: 1.5, flapInterval: 50, hatchesInto: 'knight' },
  knight: { name: 'Knight', speed: 2.2, flapInterval: 35, hatchesInto: 'shadowLord' },
  shadowLord: { name: 'Shadow Lord', speed: 3, flapInterval: 25, hatchesInto: 'shadowLord' },
};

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
  /** A Knight flaps this far under the player, give or take its error, and so bobs about level. */
  readonly knightDepth: number;
  readonly knightError: number;
  /** A Shadow Lord climbs this far over the player, and swoops once it is this near across. */
  readonly lordAdvantage: number;
  readonly swoopRange: number;
  /** After a swoop it is spent for this many decisions, this far under the player: the time to strike. */
  readonly spentDecisions: number;
  readonly spentDepth: number;
  /** No enemy aims nearer the ceiling than this, so that each can be outflown. */
  readonly headroom: number;
  /** But Shadow Lords go right up after a player who has stayed this near the ceiling this long. */
  readonly roofDepth: number;
  readonly roofPatienceTicks: number;
  /** A hunter's chance, at each decision, of flying on as it was, which breaks up a pack. */
  readonly distractionChance: number;
}

export const TACTICS: TacticsRules = {
  flapsPerBurst: 3,
  accel: 0.12,
  lavaMargin: 30,
  turnChance: 0.12,
  newHeightChance: 0.3,
  overshoot: 70,
  knightDepth: 22,
  knightError: 28,
  lordAdvantage: 56,
  swoopRange: 110,
  spentDecisions: 4,
  spentDepth: 50,
  headroom: 20,
  roofDepth: 36,
  roofPatienceTicks: seconds(3),
  distractionChance: 0.2,
};
