import type { Sound } from '../../../../kit/audio/sound.ts';
import { BLIP, BRASS, LEAD } from './instruments.ts';
import { beep, hiss, thud } from './timbres.ts';

/** Eggs, waves and bonuses. The jingles are in G, and each tune is in G or a near key. */
export const REWARD_EFFECTS = {
  eggBounce: {
    level: 0.16,
    priority: 'low',
    minGap: 0.08,
    layers: [thud(620, 880, { level: 1, decay: 0.07 })],
  },
  eggCollect: {
    level: 0.42,
    priority: 'high',
    varyCents: 15,
    jingles: [{ instrument: BLIP, notes: 'D5 G5 D6', stepSeconds: 0.045 }],
  },
  eggCatch: {
    level: 0.42,
    priority: 'high',
    varyCents: 15,
    jingles: [{ instrument: BLIP, notes: 'D5 G5 A5 D6 G6', stepSeconds: 0.045 }],
  },
  hatch: {
    level: 0.24,
    minGap: 0.15,
    layers: [
      hiss(3600, 2400, { level: 1, decay: 0.04 }),
      hiss(2800, 1800, { level: 1, delay: 0.07, decay: 0.05 }),
      beep(900, 1500, { level: 0.4, delay: 0.14, hold: 0.04, decay: 0.1 }),
      beep(1000, 1700, { level: 0.4, delay: 0.3, hold: 0.04, decay: 0.1 }),
    ],
  },
  remount: {
    level: 0.24,
    minGap: 0.2,
    jingles: [{ instrument: BRASS, notes: 'G3 C#4 -', stepSeconds: 0.09 }],
  },
  waveStart: {
    level: 0.26,
    priority: 'high',
    minGap: 0.5,
    jingles: [{ instrument: BRASS, notes: 'D4 . D4 D4 G4+D4 - D5+G4 - - -', stepSeconds: 0.075 }],
  },
  waveClear: {
    level: 0.22,
    priority: 'high',
    minGap: 0.5,
    jingles: [
      { instrument: LEAD, notes: '. . G5 D5 G5 A5 D6 - G6 - -', stepSeconds: 0.08 },
      { instrument: BRASS, notes: '. . G3+D4 - - - D4+A4 - G4+D5 - -', stepSeconds: 0.08 },
    ],
  },
  bonus: {
    level: 0.36,
    minGap: 0.5,
    jingles: [{ instrument: BLIP, notes: 'G6 D6 G6 D6 G6 D6 G6 D7', stepSeconds: 0.06 }],
  },
  extraLife: {
    level: 0.48,
    priority: 'high',
    minGap: 0.5,
    jingles: [{ instrument: BLIP, notes: 'G5 . G5 B5 . B5 D6 . G6+D6', stepSeconds: 0.07 }],
  },
  victory: {
    level: 0.24,
    priority: 'high',
    jingles: [
      { instrument: LEAD, notes: 'G5 G5 G5 Bb5 - - C6 - - D6 - G6 - - - -', stepSeconds: 0.125 },
      {
        instrument: BRASS,
        notes: 'G3+D4 - - Eb4+G4 - - F4+A4 - - G4+B4 - - - - - -',
        stepSeconds: 0.125,
      },
    ],
  },
} satisfies Record<string, Sound>;
