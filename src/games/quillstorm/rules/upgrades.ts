import type { Powers } from './powers.ts';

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

export type Effects = Readonly<Partial<Record<StatId, number>>>;

/** What a card or a hero adds to a build. */
export interface Bonus {
  /** The first is the one that a card without powers pictures. */
  readonly effects: Effects;
  /** The first is the one that the card is about. */
  readonly powers?: Partial<Powers>;
}

export type Family = 'bare' | 'bristle' | 'recall' | 'venom' | 'frost' | 'pack';

/** Its bonus counts once for each stack, which Ascent calls a level. */
export interface Upgrade extends Bonus {
  /** What builds and records hold. It stays when the name is changed. */
  readonly id: string;
  readonly name: string;
  readonly rarity: Rarity;
  readonly maxStacks?: number;
  /** What it adds once, on top of its first level. */
  readonly once?: Bonus;
  readonly family?: Family;
  /**
   * An evolution comes only from a boss's chest, once these two cards are at their full levels. It
   * takes their two slots for its one, and they go on working.
   */
  readonly evolvesFrom?: readonly string[];
}
