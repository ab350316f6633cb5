import type { Rarity } from './upgrades.ts';

export type DropKind = 'quills' | 'xp' | 'chest';

export interface DropRow {
  readonly width: number;
  readonly height: number;
  readonly lifeTicks: number;
  /** The age at which it starts to flash. */
  readonly warningTicks: number;
  /** It flies to a player this near. */
  readonly magnetRange: number;
}

export type RarityWeights = Readonly<Record<Rarity, number>>;

export interface LootRules {
  readonly drops: Readonly<Record<DropKind, DropRow>>;
  /** The share of its falling speed with which a drop bounces. */
  readonly bounce: number;
  /** A landing slower than this is the last. */
  readonly leastBounceSpeed: number;
  /** A drop leaves its enemy at up to this speed, to either side. */
  readonly tossSideways: number;
  readonly tossUpward: number;
  readonly magnetSpeed: number;
  /** How fast drops fly to the player at a wave's end. */
  readonly gatherSpeed: number;

  readonly quillChance: number;
  readonly quillsPerPickup: number;

  readonly xp: number;
  readonly xpGrowthPerWave: number;
  readonly bossXpFactor: number;
  readonly firstLevelCost: number;
  readonly levelCostGrowth: number;

  readonly chestChance: number;
  readonly chestHeal: number;
  /** So many chests hold at least one card of `guaranteedRarities`. */
  readonly guaranteedChests: number;
  readonly guaranteedRarities: readonly Rarity[];

  readonly maxProsperity: number;
  readonly chestChancePerProsperity: number;
  readonly critChancePerProsperity: number;

  readonly cardsPerOffer: number;
  /** What an offer pays that has no card left to show. */
  readonly emptyOfferPoints?: number;
  readonly rarityWeights: RarityWeights;
  readonly chestRarityWeights: RarityWeights;
}
