export type Rarity = 'common' | 'uncommon' | 'rare' | 'epic' | 'legendary';

/** In whole percent, so that they add up exactly. */
type PercentStat =
  | 'damage'
  | 'fireRate'
  | 'regen'
  | 'moveSpeed'
  | 'jumpHeight'
  | 'projectileSpeed'
  | 'projectileSize'
  | 'critChance'
  | 'critDamage'
  | 'lifesteal'
  | 'homing';

type CountStat =
  | 'maxHealth'
  | 'maxQuills'
  | 'projectiles'
  | 'pierce'
  | 'bounces'
  | 'shields'
  | 'companions'
  | 'prosperity';

/** `blast` is a radius in px. Radii do not add: the largest one counts. */
export type StatId = PercentStat | CountStat | 'blast';

export interface Upgrade {
  /** Also its identity. */
  readonly name: string;
  readonly rarity: Rarity;
  /** The first is the one that its card pictures. */
  readonly effects: Readonly<Partial<Record<StatId, number>>>;
  readonly maxStacks?: number;
}

export const UPGRADES: readonly Upgrade[] = [
  { name: 'Sharp Quills', rarity: 'common', effects: { damage: 10 } },
  { name: 'Quick Draw', rarity: 'common', effects: { fireRate: 15 } },
  { name: 'Extra Quills', rarity: 'common', effects: { maxQuills: 5 } },
  { name: 'Quick Recovery', rarity: 'common', effects: { regen: 20 } },
  { name: 'Light Feet', rarity: 'common', effects: { moveSpeed: 10 } },
  { name: 'Aerodynamic Quills', rarity: 'common', effects: { projectileSpeed: 20 } },
  { name: 'Thick Hide', rarity: 'common', effects: { maxHealth: 20 } },
  { name: 'Thick Quills', rarity: 'common', effects: { projectileSize: 30 } },
  { name: 'Life Leech', rarity: 'common', effects: { lifesteal: 5 } },
  { name: 'Lucky Find', rarity: 'common', effects: { prosperity: 5 } },

  { name: 'Razor Quills', rarity: 'uncommon', effects: { damage: 20 } },
  { name: 'Rapid Fire', rarity: 'uncommon', effects: { fireRate: 25 } },
  { name: 'Quill Overload', rarity: 'uncommon', effects: { maxQuills: 10 } },
  { name: 'Vital Points', rarity: 'uncommon', effects: { critChance: 10 } },
  { name: 'Double Shot', rarity: 'uncommon', effects: { projectiles: 1 }, maxStacks: 4 },
  { name: 'Strong Legs', rarity: 'uncommon', effects: { jumpHeight: 20 } },
  { name: 'Combat Training', rarity: 'uncommon', effects: { damage: 10, moveSpeed: 10 } },
  { name: 'Explosive Tips', rarity: 'uncommon', effects: { blast: 40 } },
  { name: 'Energy Shield', rarity: 'uncommon', effects: { shields: 1 } },
  { name: 'Seeker Quills', rarity: 'uncommon', effects: { homing: 30 } },
  { name: 'Fortune Seeker', rarity: 'uncommon', effects: { prosperity: 10 } },

  { name: 'Piercing Quills', rarity: 'rare', effects: { pierce: 1 }, maxStacks: 5 },
  { name: 'Bouncing Quills', rarity: 'rare', effects: { bounces: 2 }, maxStacks: 3 },
  { name: 'Deadly Precision', rarity: 'rare', effects: { critChance: 15, critDamage: 50 } },
  { name: 'Lethal Quills', rarity: 'rare', effects: { damage: 35 } },
  { name: 'Triple Shot', rarity: 'rare', effects: { projectiles: 2 }, maxStacks: 2 },
  { name: 'Endless Quills', rarity: 'rare', effects: { maxQuills: 15, regen: 30 } },
  { name: 'Glass Cannon', rarity: 'rare', effects: { damage: 50, maxHealth: -30 } },
  { name: 'Cluster Bombs', rarity: 'rare', effects: { blast: 60, damage: 20 } },
  { name: 'Reinforced Shield', rarity: 'rare', effects: { shields: 2, maxHealth: 15 } },
  { name: 'Baby Buddy', rarity: 'rare', effects: { companions: 1 }, maxStacks: 4 },
  { name: 'Treasure Hunter', rarity: 'rare', effects: { prosperity: 15, damage: 5 } },

  { name: 'Impaling Quills', rarity: 'epic', effects: { pierce: 3 }, maxStacks: 2 },
  { name: 'Shotgun Burst', rarity: 'epic', effects: { projectiles: 4 }, maxStacks: 2 },
  { name: 'Berserker', rarity: 'epic', effects: { fireRate: 50, moveSpeed: 30, damage: -20 } },
  { name: 'Critical Master', rarity: 'epic', effects: { critChance: 25, critDamage: 100 } },
  { name: 'Armored Porcupine', rarity: 'epic', effects: { maxHealth: 50, maxQuills: 20 } },
  { name: 'Speed Demon', rarity: 'epic', effects: { moveSpeed: 40, projectileSpeed: 50 } },
  { name: 'Devastation', rarity: 'epic', effects: { blast: 100, damage: 40 } },
  { name: 'Porcupine Pack', rarity: 'epic', effects: { companions: 2 }, maxStacks: 2 },
  { name: 'Fortress', rarity: 'epic', effects: { shields: 3, maxHealth: 30 } },
  { name: 'Smart Missiles', rarity: 'epic', effects: { homing: 70, pierce: 1 } },
  { name: 'Golden Touch', rarity: 'epic', effects: { prosperity: 25, maxHealth: 10 } },

  {
    name: 'Quill Storm',
    rarity: 'legendary',
    effects: { fireRate: 100, projectiles: 2, damage: -10 },
    maxStacks: 1,
  },
  {
    name: 'Sniper Quills',
    rarity: 'legendary',
    effects: { damage: 100, pierce: 5, projectileSpeed: 80, fireRate: -30 },
    maxStacks: 1,
  },
  {
    name: 'Pinball Wizard',
    rarity: 'legendary',
    effects: { bounces: 5, damage: 30, projectileSpeed: 30 },
    maxStacks: 1,
  },
  {
    name: 'Quill Infinity',
    rarity: 'legendary',
    effects: { maxQuills: 50, regen: 100 },
    maxStacks: 1,
  },
  {
    name: 'Glass God',
    rarity: 'legendary',
    effects: { damage: 150, critChance: 30, critDamage: 100, maxHealth: -50 },
    maxStacks: 1,
  },
  {
    name: 'Nuclear Quills',
    rarity: 'legendary',
    effects: { blast: 150, damage: 80, fireRate: -30 },
    maxStacks: 1,
  },
  { name: 'Porcupine Army', rarity: 'legendary', effects: { companions: 4 }, maxStacks: 1 },
  {
    name: 'Vampire Lord',
    rarity: 'legendary',
    effects: { lifesteal: 15, damage: 30 },
    maxStacks: 1,
  },
  {
    name: 'Immortal Fortress',
    rarity: 'legendary',
    effects: { shields: 5, maxHealth: 50 },
    maxStacks: 1,
  },
  { name: 'Midas', rarity: 'legendary', effects: { prosperity: 40, damage: 15 }, maxStacks: 1 },
];
