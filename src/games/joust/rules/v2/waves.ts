import type { WaveRow } from '../waves.ts';

/** A cavern opens a little easier than the one before it closed, to give time to learn its ledges. */
export const WAVE_TABLE: readonly WaveRow[] = [
  { layout: 'cavern', knights: 0, shadowLords: 0 },
  { layout: 'cavern', knights: 0, shadowLords: 0 },
  { layout: 'cavern', knights: 0, shadowLords: 0 },
  { layout: 'cavern', knights: 1, shadowLords: 0 },
  { layout: 'cavern', knights: 2, shadowLords: 0 },
  { layout: 'grove', knights: 1, shadowLords: 0 },
  { layout: 'grove', knights: 0, shadowLords: 1 },
  { layout: 'grove', knights: 1, shadowLords: 1 },
  { layout: 'grove', knights: 2, shadowLords: 1 },
  { layout: 'grove', knights: 3, shadowLords: 1 },
  { layout: 'vault', knights: 2, shadowLords: 1 },
  { layout: 'vault', knights: 3, shadowLords: 1 },
  { layout: 'vault', knights: 2, shadowLords: 2 },
  { layout: 'vault', knights: 3, shadowLords: 2 },
  { layout: 'vault', knights: 4, shadowLords: 2 },
  { layout: 'throne', knights: 3, shadowLords: 2 },
  { layout: 'throne', knights: 2, shadowLords: 3 },
  { layout: 'throne', knights: 3, shadowLords: 3 },
  { layout: 'throne', knights: 3, shadowLords: 4 },
  { layout: 'throne', knights: 3, shadowLords: 5 },
];
