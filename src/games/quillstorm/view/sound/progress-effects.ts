import type { Sound } from '../../../../kit/audio/sound.ts';
import { CHIME, FLUTE, FRAME_DRUM, HARP, HORN, MARIMBA } from './instruments.ts';
import { growl, rustle, tone, wood } from './textures.ts';

/** Rewards and waves. The jingles keep to notes that sit well over the tunes' D and A minor. */
export const PROGRESS_EFFECTS = {
  pickupQuill: {
    level: 0.1,
    minGap: 0.07,
    varyCents: 30,
    jingles: [{ instrument: MARIMBA, notes: 'D5 A5', stepSeconds: 0.04 }],
  },
  pickupXp: {
    level: 0.16,
    priority: 'low',
    varyCents: 30,
    layers: [
      tone({ hz: 1175, level: 0.6, decay: 0.08 }),
      tone({ hz: 1760, level: 0.5, delay: 0.035, decay: 0.18 }),
    ],
  },
  chestDrop: {
    level: 0.15,
    minGap: 0.2,
    jingles: [{ instrument: CHIME, notes: '. A6 D7', stepSeconds: 0.09 }],
    layers: [
      wood({ hz: 220, toHz: 110, level: 1, decay: 0.18 }),
      wood({ hz: 260, toHz: 150, level: 0.6, delay: 0.12, decay: 0.12 }),
    ],
  },
  /** A hinge creaks, then the treasure glitters. */
  chestOpen: {
    level: 0.18,
    priority: 'high',
    minGap: 0.3,
    jingles: [{ instrument: CHIME, notes: '. . . F5 A5 C6 F6 G6 A6+C6', stepSeconds: 0.055 }],
    layers: [growl({ hz: 150, toHz: 380, level: 0.3, attack: 0.03, hold: 0.1, decay: 0.08 })],
  },
  levelUp: {
    level: 0.17,
    priority: 'high',
    minGap: 0.4,
    jingles: [
      { instrument: FLUTE, notes: 'C5 F5 A5 C6 . A5 C6+F6 - - -', stepSeconds: 0.07 },
      { instrument: HARP, notes: 'F3+C4 . . . . . F4+A4+C5', stepSeconds: 0.07 },
    ],
  },
  offer: {
    level: 0.13,
    priority: 'high',
    minGap: 0.3,
    jingles: [{ instrument: HARP, notes: 'D4 G4 A4 C5 D5 G5 A5', stepSeconds: 0.04 }],
  },
  choose: {
    level: 0.14,
    priority: 'high',
    jingles: [
      { instrument: MARIMBA, notes: 'A4 D5', stepSeconds: 0.08 },
      { instrument: CHIME, notes: '. A5+D6', stepSeconds: 0.08 },
    ],
  },
  /** Coins, where there was no card left to offer. */
  paid: {
    level: 0.13,
    minGap: 0.2,
    jingles: [{ instrument: CHIME, notes: 'A6 D7 A6 D7+F7', stepSeconds: 0.05 }],
  },
  waveStart: {
    level: 0.28,
    priority: 'high',
    minGap: 0.5,
    jingles: [
      { instrument: HORN, notes: 'A3 D4 A4+D4 - - -', stepSeconds: 0.11 },
      { instrument: FRAME_DRUM, notes: 'A3 . A3', stepSeconds: 0.11 },
    ],
  },
  /** The opening of the forest tune, landing on a bright open chord. */
  waveClear: {
    level: 0.17,
    priority: 'high',
    minGap: 0.5,
    jingles: [
      { instrument: FLUTE, notes: 'D5 A4 D5 E5 F5 A5 - D6 - - -', stepSeconds: 0.085 },
      { instrument: HARP, notes: 'D4 . . . . A3+E4 . D4+A4+D5', stepSeconds: 0.085 },
    ],
  },
  swarmStart: {
    level: 0.35,
    priority: 'high',
    minGap: 1,
    jingles: [
      { instrument: HORN, notes: 'A2+E3 - Bb2+F3 - A3+D#4 - - - - -', stepSeconds: 0.16 },
      { instrument: FRAME_DRUM, notes: 'A3 . A3 A3 A3', stepSeconds: 0.16 },
    ],
    layers: [
      rustle({
        hz: 400,
        toHz: 3500,
        level: 0.9,
        attack: 1.1,
        decay: 0.9,
        vibrato: { hz: 24, cents: 400 },
      }),
    ],
  },
  swarmTier: {
    level: 0.26,
    priority: 'high',
    minGap: 0.5,
    jingles: [
      { instrument: HORN, notes: 'A3+E4 Bb3+F4 B3+F#4 - -', stepSeconds: 0.12 },
      { instrument: FRAME_DRUM, notes: 'A3 A3 A3', stepSeconds: 0.12 },
    ],
  },
} satisfies Record<string, Sound>;
