/** The way up: acts, waves, paths, dangers and what it all pays. */
import { seconds } from '../../../../../engine/time.ts';
import type { Act, Danger, Reward, ScoreRules } from '../../ascent.ts';
import type { SwarmRules, WaveRules } from '../../waves.ts';
import { STANDARD_RULES } from '../index.ts';

export const ACTS: readonly Act[] = [
  { name: 'The Thicket', boss: 'groundBoss' },
  { name: 'The Old Towers', boss: 'flyingBoss' },
  { name: 'The Crooked Pass', boss: 'leapingBoss' },
  { name: 'The Summit', boss: 'stormBoss' },
];

export const WAVES: WaveRules = {
  ...STANDARD_RULES.waves,
  firstCount: 13,
  countGrowth: 1.08,
  wavesPerStep: 1,
  startIntervalMs: 1900,
  startIntervalStepMs: 45,
  lowestStartIntervalMs: 900,
  endIntervalMs: 750,
  health: { linear: 0.07, quadratic: 0.0065, cap: 15 },
  damage: { linear: 0.035, quadratic: 0.0004, cap: 15 },
  speed: { linear: 0.014, quadratic: 0, cap: 1.5 },
  bossHealthPerTier: 0,
  clearHeal: 12,
};

/** An encore, which must not outweigh the climb in the score. */
export const SWARM: SwarmRules = {
  ...STANDARD_RULES.swarm,
  linearBonus: 0.03,
  quadraticBonus: 0.005,
  firstIntervalMs: 1000,
};

export const REWARDS: readonly Reward[] = [
  { id: 'spring', name: 'Hot Spring', heal: 50 },
  { id: 'cache', name: 'Buried Chest', chests: 1 },
  { id: 'omens', name: 'Owl’s Advice', rerolls: 3, banishes: 1 },
  { id: 'bounty', name: 'Bounty', points: 30 },
];

export const DANGERS: readonly Danger[] = [
  { id: 'thickSkins', name: 'Thick Skins', perils: { enemyHealth: 8 } },
  { id: 'twoOfAKind', name: 'Two of a Kind', perils: { pairsElites: true } },
  { id: 'earlyRisers', name: 'Early Risers', perils: { wavesSooner: 3 } },
  { id: 'newTricks', name: 'New Tricks', perils: { teachesBosses: true } },
  { id: 'sharpTeeth', name: 'Sharp Teeth', perils: { enemyDamage: 10 } },
  { id: 'foulWeather', name: 'Foul Weather', perils: { doublesHazards: true } },
  { id: 'coldComfort', name: 'Cold Comfort', perils: { lostHealing: 50 } },
  { id: 'retinue', name: 'Retinue', perils: { escortsBosses: true } },
  { id: 'spite', name: 'Spite', perils: { spite: 25 } },
  { id: 'smallPockets', name: 'Small Pockets', perils: { lostSlots: 1 } },
];

export const SCORE: ScoreRules = {
  flawless: 500,
  perSecondSpared: 20,
  parTicks: seconds(16),
  parTicksPerEnemy: seconds(1),
  bossParTicks: seconds(80),
  summit: 10000,
  factorPerDanger: 0.15,
};
