import type { Tune } from '../../../../kit/audio/tune.ts';
import { BONUS_TUNE } from './bonus-tune.ts';
import { BOSS_TUNE } from './boss-tune.ts';
import { TOYBOX_TUNE } from './toybox-tune.ts';
import { TWILIGHT_TUNE } from './twilight-tune.ts';

export const TUNES: Record<'toybox' | 'twilight' | 'boss' | 'bonus', Tune> = {
  toybox: TOYBOX_TUNE,
  twilight: TWILIGHT_TUNE,
  boss: BOSS_TUNE,
  bonus: BONUS_TUNE,
};
