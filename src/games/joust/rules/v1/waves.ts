import { seconds } from '../../../../engine/time.ts';
import type { ArrivalRules, WaveRules } from '../waves.ts';

export const WAVES: WaveRules = {
  table: [
    { layout: 'cavern', knights: 0, shadowLords: 0 },
    { layout: 'cavern', knights: 0, shadowLords: 0 },
    { layout: 'cavern', knights: 1, shadowLords: 0 },
    { layout: 'cavern', knights: 2, shadowLords: 0 },
    { layout: 'terraces', knights: 1, shadowLords: 1 },
    { layout: 'terraces', knights: 2, shadowLords: 1 },
    { layout: 'terraces', knights: 2, shadowLords: 1 },
    { layout: 'terraces', knights: 3, shadowLords: 1 },
    { layout: 'isles', knights: 2, shadowLords: 2 },
    { layout: 'isles', knights: 3, shadowLords: 2 },
    { layout: 'isles', knights: 4, shadowLords: 2 },
    { layout: 'isles', knights: 5, shadowLords: 2 },
    { layout: 'spire', knights: 2, shadowLords: 3 },
    { layout: 'spire', knights: 3, shadowLords: 3 },
    { layout: 'spire', knights: 4, shadowLords: 3 },
    { layout: 'spire', knights: 3, shadowLords: 4 },
    { layout: 'crown', knights: 2, shadowLords: 4 },
    { layout: 'crown', knights: 3, shadowLords: 4 },
    { layout: 'crown', knights: 3, shadowLords: 5 },
    { layout: 'crown', knights: 2, shadowLords: 6 },
  ],
  baseCount: 2,
  maxCount: 8,
  unlocks: { buzzard: 1, knight: 3, shadowLord: 5 },
  easedHatching: null,
  easedBuzzardFlaps: null,
  lastHintWave: 0,
  introTicks: seconds(1.25),
  outroTicks: seconds(1.75),
};

export const ARRIVALS: ArrivalRules = {
  warningTicks: seconds(1),
  gapTicks: seconds(0.9),
  announceDistance: 140,
  appearDistance: 64,
  awayTicks: seconds(1.25),
  returnTicks: seconds(0.5),
  safeTicks: seconds(2),
};
