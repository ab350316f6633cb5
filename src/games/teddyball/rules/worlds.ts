import type { TwistName } from '../level/level.ts';

/** A world goes by its boss. */
export type WorldId =
  | 'goblin'
  | 'mage'
  | 'witch'
  | 'smith'
  | 'phoenix'
  | 'fairy'
  | 'tortoise'
  | 'vampire'
  | 'titan'
  | 'champion';

export interface World {
  readonly id: WorldId;
  readonly name: string;
  readonly spawnerHits: number;
  /** The one that it brings, for the guide. Each level has its own, from its text. */
  readonly twist: TwistName;
}
