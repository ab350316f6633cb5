import { seconds } from '../../../engine/time.ts';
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
  readonly rarityWeights: RarityWeights;
  readonly chestRarityWeights: RarityWeights;
}

export const LOOT: LootRules = {
  drops: {
    quills: {
      width: 28,
      height: 28,
      lifeTicks: seconds(10),
      warningTicks: seconds(7.5),
      magnetRange: 0,
    },
    xp: {
      width: 16,
      height: 16,
      lifeTicks: seconds(15),
      warningTicks: seconds(12),
      magnetRange: 80,
    },
    chest: {
      width: 40,
      height: 32,
      lifeTicks: seconds(7),
      warningTicks: seconds(5),
      magnetRange: 0,
    },
  },
  bounce: 0.45,
  magnetSpeed: 520,
  gatherSpeed: 1100,

  quillChance: 0.3,
  quillsPerPickup: 3,

  xp: 5,
  xpGrowthPerWave: 0.1,
  bossXpFactor: 10,
  firstLevelCost: 100,
  levelCostGrowth: 1.15,

  chestChance: 0.01,
  chestHeal: 10,
  guaranteedChests: 3,
  guaranteedRarities: ['rare', 'epic', 'legendary'],

  maxProsperity: 50,
  chestChancePerProsperity: 0.005,
  critChancePerProsperity: 0.005,

  cardsPerOffer: 3,
  rarityWeights: { common: 60, uncommon: 25, rare: 10, epic: 4, legendary: 1 },
  chestRarityWeights: { common: 0, uncommon: 30, rare: 40, epic: 20, legendary: 10 },
};
