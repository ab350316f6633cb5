import type { Tune } from '../../../../kit/audio/tune.ts';
import { BOSS_TUNE } from './boss-tune.ts';
import { FOREST_TUNE } from './forest-tune.ts';
import { SWARM_TUNE } from './swarm-tune.ts';

export type TuneId = 'forest' | 'boss' | 'swarm';

export const TUNES: Record<TuneId, Tune> = {
  forest: FOREST_TUNE,
  boss: BOSS_TUNE,
  swarm: SWARM_TUNE,
};
