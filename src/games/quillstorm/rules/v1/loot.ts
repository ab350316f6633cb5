import { seconds } from '../../../../engine/time.ts';
import type { LootRules } from '../loot.ts';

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
  leastBounceSpeed: 120,
  tossSideways: 90,
  tossUpward: 260,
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
