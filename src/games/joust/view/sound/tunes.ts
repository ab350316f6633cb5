import type { Tune } from '../../../../kit/audio/tune.ts';
import { DAWN_TUNE } from './dawn-tune.ts';
import { GROVE_TUNE } from './grove-tune.ts';
import { PERIL_TUNE } from './peril-tune.ts';
import { TOURNEY_TUNE } from './tourney-tune.ts';
import { VAULT_TUNE } from './vault-tune.ts';

export const TUNES: Record<'tourney' | 'grove' | 'vault' | 'peril' | 'dawn', Tune> = {
  tourney: TOURNEY_TUNE,
  grove: GROVE_TUNE,
  vault: VAULT_TUNE,
  peril: PERIL_TUNE,
  dawn: DAWN_TUNE,
};
