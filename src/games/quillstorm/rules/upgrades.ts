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
  /** What builds and records hold. It stays when the name is changed. */
  readonly id: string;
  readonly name: string;
  readonly rarity: Rarity;
  /** The first is the one that its card pictures. */
  readonly effects: Readonly<Partial<Record<StatId, number>>>;
  readonly maxStacks?: number;
}
