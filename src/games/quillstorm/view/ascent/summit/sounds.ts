import type { Sound } from '../../../../../kit/audio/sound.ts';
import { CHIME, FLUTE, FRAME_DRUM, HARP, HORN, MARIMBA } from '../../sound/instruments.ts';
import { rustle, wood } from '../../sound/textures.ts';

/** Of the choices and prizes on the way up, each by the event that it marks. */
export const CLIMB_SOUNDS = {
  /** Cards riffle. */
  rerolled: {
    level: 0.2,
    priority: 'high',
    jingles: [{ instrument: MARIMBA, notes: 'A4 D5 C5 F5', stepSeconds: 0.045 }],
    layers: [
      rustle({ hz: 2500, level: 0.8, hold: 0.12, decay: 0.1, vibrato: { hz: 28, cents: 900 } }),
    ],
  },
  banished: {
    level: 0.22,
    priority: 'high',
    layers: [
      rustle({ hz: 4000, toHz: 300, level: 1, decay: 0.4 }),
      wood({ hz: 440, toHz: 110, level: 0.6, decay: 0.35 }),
    ],
  },
  skipped: {
    level: 0.14,
    priority: 'high',
    jingles: [{ instrument: HARP, notes: 'A4 F4 D4+A4', stepSeconds: 0.07 }],
  },
  evolved: {
    level: 0.17,
    priority: 'high',
    jingles: [
      { instrument: HARP, notes: 'D4 F4 A4 D5 F5 A5 D6', stepSeconds: 0.06 },
      { instrument: HORN, notes: '. . . . . . . D4+F#4+A4 - - - - - -', stepSeconds: 0.06 },
      { instrument: CHIME, notes: '. . . . . . . D6+A6 . F#6 . D7', stepSeconds: 0.06 },
    ],
    layers: [rustle({ hz: 600, toHz: 7000, level: 0.8, attack: 0.45, decay: 0.4 })],
  },
  /** It waits for the start of the cleared wave's jingle. */
  bonusPaid: {
    level: 0.12,
    priority: 'high',
    minGap: 0.5,
    jingles: [{ instrument: CHIME, notes: '. . . . . . . . A6 D7 E7 A7', stepSeconds: 0.06 }],
  },
  /** A question. */
  forked: {
    level: 0.17,
    priority: 'high',
    jingles: [
      { instrument: FLUTE, notes: 'A4 - D5 - E5 - - -', stepSeconds: 0.09 },
      { instrument: HARP, notes: 'D3+A3 . . . A3+E4', stepSeconds: 0.09 },
    ],
  },
  forkTaken: {
    level: 0.2,
    priority: 'high',
    jingles: [
      { instrument: HORN, notes: 'A3 D4 - -', stepSeconds: 0.1 },
      { instrument: FRAME_DRUM, notes: 'A3 A3', stepSeconds: 0.1 },
    ],
  },
  /** The first major chord of the night. */
  won: {
    level: 0.2,
    priority: 'high',
    jingles: [
      {
        instrument: HORN,
        notes: 'A3 A3 A3 D4+F#4 - - E4+G4 - F#4+A4 - - - - -',
        stepSeconds: 0.12,
      },
      { instrument: FLUTE, notes: '. . . D5 - - E5 - F#5 A5 D6 - - -', stepSeconds: 0.12 },
      { instrument: FRAME_DRUM, notes: 'A3 A3 A3 A3 . . A3 . A3', stepSeconds: 0.12 },
    ],
  },
} satisfies Record<string, Sound>;
