import type { ArenaId } from '../../../rules/world.ts';
import { ASYMMETRIC } from './arenas/asymmetric.ts';
import { CLASSIC } from './arenas/classic.ts';
import { GAUNTLET } from './arenas/gauntlet.ts';
import { SPARSE } from './arenas/sparse.ts';
import { TOWERS } from './arenas/towers.ts';
import type { Scenery } from './scenery.ts';

export type { Scenery };

/** In the order of play, from sunset into night. */
export const SCENERY: Partial<Record<ArenaId, Scenery>> = {
  classic: CLASSIC,
  towers: TOWERS,
  asymmetric: ASYMMETRIC,
  sparse: SPARSE,
  gauntlet: GAUNTLET,
};
