import type { Tune } from '../../../../kit/audio/tune.ts';
import { PERIL_TUNE } from './peril-tune.ts';
import { TOURNEY_TUNE } from './tourney-tune.ts';

export const TUNES: Record<'tourney' | 'peril', Tune> = {
  tourney: TOURNEY_TUNE,
  peril: PERIL_TUNE,
};
