import type { Sound } from '../../../../kit/audio/sound.ts';
import { FLUTE, HARP } from './instruments.ts';
import { earth, rustle, tone, wood } from './textures.ts';

/** Quills leaving and landing. They are heard many times a second, so most are short and soft. */
export const QUILL_EFFECTS = {
  shoot: {
    level: 0.26,
    priority: 'low',
    varyCents: 120,
    layers: [
      rustle({ hz: 3000, toHz: 1100, level: 0.8, attack: 0.006, decay: 0.09 }),
      tone({ hz: 720, toHz: 280, level: 0.4, decay: 0.08 }),
    ],
  },
  companionShoot: {
    level: 0.22,
    priority: 'low',
    minGap: 0.08,
    layers: [
      rustle({ hz: 4200, toHz: 2200, level: 0.5, decay: 0.06 }),
      tone({ hz: 1250, toHz: 650, level: 0.4, decay: 0.06 }),
    ],
  },
  dryFire: {
    level: 0.39,
    minGap: 0.16,
    layers: [
      wood({ hz: 420, toHz: 330, level: 0.8, decay: 0.04 }),
      wood({ hz: 300, toHz: 240, level: 0.6, delay: 0.05, decay: 0.04 }),
    ],
  },
  /** A two-note "uh-oh" and then a slide whistle running down, like nothing else in the game. */
  outOfQuills: {
    level: 0.24,
    priority: 'high',
    minGap: 0.8,
    jingles: [{ instrument: FLUTE, notes: 'D6+A5 . G#5+D5 -', stepSeconds: 0.07 }],
    layers: [
      wood({
        hz: 830,
        toHz: 160,
        level: 0.8,
        delay: 0.3,
        hold: 0.25,
        decay: 0.25,
        vibrato: { hz: 13, cents: 90 },
      }),
    ],
  },
  quillsBack: {
    level: 0.14,
    priority: 'high',
    minGap: 0.5,
    jingles: [{ instrument: HARP, notes: 'A4 D5 A5', stepSeconds: 0.045 }],
    layers: [rustle({ hz: 1500, toHz: 6000, level: 0.5, attack: 0.08, decay: 0.12 })],
  },
  hit: {
    level: 0.29,
    priority: 'low',
    varyCents: 150,
    layers: [
      wood({ hz: 360, toHz: 150, level: 0.8, decay: 0.1 }),
      rustle({ hz: 1500, level: 0.9, decay: 0.04 }),
    ],
  },
  crit: {
    level: 0.28,
    minGap: 0.09,
    layers: [
      wood({ hz: 420, toHz: 120, level: 0.8, decay: 0.14 }),
      rustle({ hz: 3200, level: 1, decay: 0.06 }),
      tone({ hz: 1760, level: 0.3, delay: 0.015, decay: 0.25 }),
    ],
  },
  blocked: {
    level: 0.27,
    minGap: 0.08,
    layers: [
      wood({ hz: 940, level: 0.7, decay: 0.07 }),
      tone({ hz: 2510, level: 0.4, decay: 0.11 }),
    ],
  },
  bounce: {
    level: 0.15,
    priority: 'low',
    minGap: 0.08,
    varyCents: 200,
    layers: [tone({ hz: 600, toHz: 1400, level: 0.8, decay: 0.09 })],
  },
  blast: {
    level: 0.35,
    minGap: 0.11,
    varyCents: 150,
    layers: [
      earth({ hz: 2200, toHz: 160, level: 1, hold: 0.02, decay: 0.42 }),
      tone({ hz: 130, toHz: 40, level: 0.45, decay: 0.32 }),
    ],
  },
} satisfies Record<string, Sound>;
