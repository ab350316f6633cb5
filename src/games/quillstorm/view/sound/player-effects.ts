import type { Sound } from '../../../../kit/audio/sound.ts';
import { CHIME, FLUTE, HARP } from './instruments.ts';
import { earth, rustle, tone, wood } from './textures.ts';

/** The porcupine's own body. */
export const PLAYER_EFFECTS = {
  jump: {
    level: 0.19,
    layers: [
      wood({ hz: 240, toHz: 720, level: 0.7, attack: 0.01, hold: 0.03, decay: 0.13 }),
      rustle({ hz: 1200, toHz: 2600, level: 0.3, decay: 0.1 }),
    ],
  },
  land: {
    level: 0.32,
    minGap: 0.1,
    layers: [
      tone({ hz: 170, toHz: 60, level: 0.5, decay: 0.11 }),
      rustle({ hz: 1100, toHz: 500, level: 0.8, decay: 0.11 }),
    ],
  },
  /** A squeak over a thump. */
  hurt: {
    level: 0.39,
    priority: 'high',
    minGap: 0.2,
    layers: [
      wood({
        hz: 1150,
        toHz: 380,
        level: 0.6,
        hold: 0.07,
        decay: 0.2,
        vibrato: { hz: 34, cents: 130 },
      }),
      tone({ hz: 180, toHz: 50, level: 0.4, decay: 0.25 }),
      earth({ hz: 2400, toHz: 400, level: 0.7, decay: 0.15 }),
    ],
  },
  shieldBreak: {
    level: 0.14,
    priority: 'high',
    minGap: 0.2,
    varyCents: 50,
    jingles: [{ instrument: CHIME, notes: 'E7+Bb6 C#7 G6 D#6', stepSeconds: 0.035 }],
    layers: [
      rustle({ hz: 5500, toHz: 2500, level: 1, decay: 0.3 }),
      wood({ hz: 330, toHz: 140, level: 0.7, decay: 0.15 }),
    ],
  },
  death: {
    level: 0.27,
    priority: 'high',
    minGap: 1,
    jingles: [
      { instrument: FLUTE, notes: '. A5 G5 F5 E5 - D5 - - -', stepSeconds: 0.17 },
      { instrument: HARP, notes: '. G3+Bb3+D4 . . A3+C#4 . D3+A3+F4', stepSeconds: 0.17 },
    ],
    layers: [
      tone({ hz: 160, toHz: 36, level: 1, decay: 0.6 }),
      earth({ hz: 1800, toHz: 150, level: 1, decay: 0.5 }),
    ],
  },
  /** Pitched above a real heart, so that a phone's speaker can play it. */
  heartbeat: {
    level: 0.37,
    priority: 'high',
    minGap: 0.35,
    varyCents: 20,
    layers: [
      wood({ hz: 150, toHz: 55, level: 1, attack: 0.008, decay: 0.18 }),
      wood({ hz: 130, toHz: 50, level: 0.7, delay: 0.17, attack: 0.008, decay: 0.2 }),
    ],
  },
  heal: {
    level: 0.16,
    minGap: 0.4,
    jingles: [{ instrument: FLUTE, notes: 'F5 A5 C6', stepSeconds: 0.06 }],
  },
} satisfies Record<string, Sound>;
