/** The design's 53 cards, weighed again for a build of eight slots. */
import { lookUp } from '../../../../../engine/lists.ts';
import type { Effects, Rarity, Upgrade } from '../../upgrades.ts';
import { STANDARD_RULES } from '../index.ts';

const LEVELS: Readonly<Record<Rarity, number>> = {
  common: 5,
  uncommon: 4,
  rare: 3,
  epic: 2,
  legendary: 1,
};

/** Those that evolve have fewer, or the chance would seldom come in time. */
const OWN_LEVELS: Readonly<Record<string, number>> = {
  quickDraw: 4,
  extraQuills: 4,
  aerodynamicQuills: 3,
  thickQuills: 3,
  strongLegs: 3,
  seekerQuills: 3,
  doubleShot: 3,
  energyShield: 1,
  reinforcedShield: 1,
  fortress: 1,
};

/** For each level. A card that is not here keeps the design's figures. */
const EFFECTS: Readonly<Record<string, Effects>> = {
  sharpQuills: { damage: 15 },
  quickDraw: { fireRate: 18 },
  extraQuills: { maxQuills: 8, regen: 10 },
  quickRecovery: { regen: 35 },
  lightFeet: { moveSpeed: 7, fireRate: 6 },
  aerodynamicQuills: { projectileSpeed: 20, damage: 8 },
  thickHide: { maxHealth: 14 },
  thickQuills: { projectileSize: 45, damage: 8 },
  lifeLeech: { lifesteal: 0.08 },
  luckyFind: { prosperity: 10 },

  razorQuills: { damage: 20 },
  rapidFire: { fireRate: 25 },
  quillOverload: { maxQuills: 15, regen: 20 },
  vitalPoints: { critChance: 15 },
  doubleShot: { projectiles: 1, damage: -18 },
  strongLegs: { jumpHeight: 15, maxHealth: 6 },
  combatTraining: { damage: 14, moveSpeed: 5 },
  explosiveTips: { blast: 45, damage: 4 },
  energyShield: { shields: 1, maxHealth: -25 },
  seekerQuills: { homing: 20 },
  fortuneSeeker: { prosperity: 12, damage: 5 },

  piercingQuills: { pierce: 1, damage: 6 },
  bouncingQuills: { bounces: 1, damage: 10 },
  deadlyPrecision: { critChance: 12, critDamage: 35 },
  lethalQuills: { damage: 28 },
  tripleShot: { projectiles: 2, fireRate: -25 },
  endlessQuills: { maxQuills: 15, regen: 45 },
  glassCannon: { damage: 40, maxHealth: -12 },
  clusterBombs: { blast: 60, damage: 10 },
  reinforcedShield: { shields: 1, maxHealth: -10 },
  treasureHunter: { prosperity: 15, damage: 12 },

  impalingQuills: { pierce: 2, damage: 10 },
  shotgunBurst: { projectiles: 3, damage: -35 },
  berserker: { fireRate: 55, moveSpeed: 10, damage: -10 },
  criticalMaster: { critChance: 18, critDamage: 60 },
  armoredPorcupine: { maxHealth: 25, maxQuills: 12 },
  speedDemon: { moveSpeed: 15, projectileSpeed: 35, fireRate: 20 },
  devastation: { blast: 90, damage: 20 },
  fortress: { shields: 1, maxHealth: 10 },
  smartMissiles: { homing: 35, pierce: 1 },
  goldenTouch: { prosperity: 25, maxHealth: 12 },

  quillStorm: { fireRate: 60, projectiles: 1, damage: -20 },
  sniperQuills: { damage: 90, pierce: 3, projectileSpeed: 60, fireRate: -25 },
  pinballWizard: { bounces: 4, damage: 35, projectileSpeed: 30 },
  quillInfinity: { maxQuills: 50, regen: 150 },
  glassGod: { damage: 100, critChance: 20, critDamage: 50, maxHealth: -35 },
  nuclearQuills: { blast: 140, damage: 55, fireRate: -25 },
  vampireLord: { lifesteal: 0.25, damage: 30 },
  immortalFortress: { shields: 1, maxHealth: 35 },
  midas: { prosperity: 50, damage: 30 },
};

export const STAT_CARDS: readonly Upgrade[] = STANDARD_RULES.upgrades.map((card) => ({
  ...card,
  effects: lookUp(EFFECTS, card.id) ?? card.effects,
  maxStacks: lookUp(OWN_LEVELS, card.id) ?? LEVELS[card.rarity],
}));
