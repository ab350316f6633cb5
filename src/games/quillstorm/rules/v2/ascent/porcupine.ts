/** The coat, the young, and what the player finds and is offered. */
import { minutes, seconds } from '../../../../../engine/time.ts';
import type { DraftRules } from '../../ascent.ts';
import type { LootRules } from '../../loot.ts';
import type { CompanionRules, QuillRules } from '../../player.ts';
import { STANDARD_RULES } from '../index.ts';

const { quills, companions, loot } = STANDARD_RULES;

/** Quills regrow quickly, so that fire rate counts, and each one that is fired is armour lost. */
export const QUILLS: QuillRules = {
  ...quills,
  states: [
    { id: 'full', fromPercent: 70, speed: 1, damage: 1, damageTaken: 0.75, regen: 1 },
    { id: 'patchy', fromPercent: 40, speed: 1, damage: 1, damageTaken: 1, regen: 1 },
    { id: 'sparse', fromPercent: 5, speed: 1.1, damage: 1, damageTaken: 1.2, regen: 1 },
    { id: 'naked', fromPercent: 0, speed: 1.25, damage: 0, damageTaken: 1.6, regen: 1.5 },
  ],
  regenPerSecond: 9,
  regenDelayTicks: seconds(0.6),
  volleysPerSecond: 4,
  extraQuillCost: 0.5,
  damage: 12,
  lowestDamageShare: 0.25,
  lowestFireRateShare: 0.25,
  fanAngle: 0.11,
  blastDamageShare: 0.25,
};

export const COMPANIONS: CompanionRules = {
  ...companions,
  shotTicks: seconds(1.5),
  damage: 12,
  damageBonusShare: 1,
};

/** Chests come from elites and bosses alone, and wait to be opened. */
export const LOOT: LootRules = {
  ...loot,
  drops: {
    ...loot.drops,
    chest: { ...loot.drops.chest, lifeTicks: minutes(60), warningTicks: minutes(60) },
  },
  xpGrowthPerWave: 0,
  firstLevelCost: 90,
  levelCostGrowth: 1.6,
  chestChance: 0,
  chestChancePerProsperity: 0,
  chestHeal: 5,
  guaranteedChests: 0,
  emptyOfferPoints: 250,
  rarityWeights: { common: 36, uncommon: 36, rare: 19, epic: 7, legendary: 2 },
  chestRarityWeights: { common: 10, uncommon: 30, rare: 35, epic: 18, legendary: 7 },
};

export const DRAFT: DraftRules = {
  slots: 8,
  rerolls: 3,
  banishes: 2,
  skipHeal: 15,
  ownedChance: 0.22,
  pairChance: 0.2,
  familyChance: 0.15,
  prosperityBoosts: { common: 0, uncommon: 0, rare: 0.03, epic: 0.08, legendary: 0.15 },
};
