import type { Sound } from '../../../../../kit/audio/sound.ts';
import { BONGO, FRAME_DRUM, HORN } from '../../sound/instruments.ts';
import { earth, growl, rustle, tone, wood } from '../../sound/textures.ts';

/** The evolutions'. */
export const WEAPON_SOUNDS = {
  supernova: {
    level: 0.36,
    priority: 'high',
    minGap: 0.5,
    jingles: [{ instrument: HORN, notes: 'D3+A3+D4 - -', stepSeconds: 0.12 }],
    layers: [
      earth({ hz: 5000, toHz: 90, level: 1, hold: 0.08, decay: 1.1 }),
      tone({ hz: 160, toHz: 30, level: 0.6, decay: 0.9 }),
      tone({ hz: 880, toHz: 3520, level: 0.16, decay: 0.7 }),
    ],
  },
  partingShot: {
    level: 0.3,
    minGap: 0.15,
    layers: [
      rustle({ hz: 7000, toHz: 500, level: 1, decay: 0.35 }),
      growl({ hz: 880, toHz: 110, level: 0.4, decay: 0.3 }),
      tone({ hz: 140, toHz: 60, level: 0.5, decay: 0.15 }),
    ],
  },
  /** Shears. */
  briarCrown: {
    level: 0.26,
    priority: 'low',
    minGap: 0.12,
    layers: [
      rustle({ hz: 3600, level: 1, decay: 0.04 }),
      wood({ hz: 1100, toHz: 740, level: 0.5, decay: 0.05 }),
      rustle({ hz: 2400, level: 0.9, delay: 0.05, decay: 0.05 }),
    ],
  },
  earthshaker: {
    level: 0.4,
    minGap: 0.3,
    layers: [
      earth({
        hz: 600,
        toHz: 70,
        level: 1,
        hold: 0.15,
        decay: 0.7,
        vibrato: { hz: 17, cents: 700 },
      }),
      tone({ hz: 70, toHz: 32, level: 0.6, decay: 0.6 }),
      wood({ hz: 240, toHz: 150, level: 0.35, delay: 0.16, decay: 0.08 }),
      wood({ hz: 190, toHz: 120, level: 0.3, delay: 0.3, decay: 0.08 }),
    ],
  },
  boomerang: {
    level: 0.36,
    minGap: 0.3,
    layers: [
      rustle({
        hz: 1300,
        toHz: 600,
        level: 1,
        attack: 0.04,
        hold: 0.2,
        decay: 0.4,
        vibrato: { hz: 11, cents: 900 },
      }),
      wood({
        hz: 300,
        toHz: 200,
        level: 0.2,
        hold: 0.15,
        decay: 0.4,
        vibrato: { hz: 11, cents: 300 },
      }),
    ],
  },
  thunderRod: {
    level: 0.3,
    minGap: 0.3,
    layers: [
      rustle({ hz: 6000, toHz: 1500, level: 1, decay: 0.12, vibrato: { hz: 70, cents: 1100 } }),
      growl({ hz: 1500, toHz: 90, level: 0.35, decay: 0.14 }),
      earth({
        hz: 1400,
        toHz: 80,
        level: 1,
        delay: 0.06,
        decay: 0.65,
        vibrato: { hz: 9, cents: 500 },
      }),
    ],
  },
  hornetNest: {
    level: 0.1,
    priority: 'low',
    minGap: 0.3,
    varyCents: 200,
    layers: [growl({ hz: 210, toHz: 290, level: 0.7, attack: 0.04, hold: 0.12, decay: 0.16 })],
  },
  deathCap: {
    level: 0.34,
    minGap: 0.25,
    layers: [
      tone({ hz: 320, toHz: 70, level: 0.7, decay: 0.16 }),
      earth({ hz: 2400, toHz: 400, level: 0.9, attack: 0.06, decay: 0.6 }),
      tone({
        hz: 180,
        toHz: 480,
        level: 0.25,
        delay: 0.15,
        decay: 0.35,
        vibrato: { hz: 16, cents: 500 },
      }),
    ],
  },
  blizzard: {
    level: 0.26,
    minGap: 0.45,
    layers: [
      rustle({
        hz: 900,
        toHz: 1900,
        level: 1,
        attack: 0.2,
        hold: 0.1,
        decay: 0.35,
        vibrato: { hz: 5, cents: 350 },
      }),
      tone({ hz: 1320, toHz: 1480, level: 0.08, attack: 0.2, decay: 0.4 }),
    ],
  },
  /** One runs into the next, as a hum. */
  frostRay: {
    level: 0.09,
    minGap: 0.15,
    varyCents: 0,
    layers: [
      tone({
        hz: 1175,
        level: 0.6,
        attack: 0.03,
        hold: 0.16,
        decay: 0.12,
        vibrato: { hz: 30, cents: 40 },
      }),
      tone({ hz: 1760, level: 0.35, attack: 0.03, hold: 0.16, decay: 0.12 }),
      rustle({ hz: 6500, level: 0.7, hold: 0.16, decay: 0.12 }),
    ],
  },
  stampede: {
    level: 0.24,
    minGap: 1,
    jingles: [
      { instrument: HORN, notes: 'D4 . D4 A4 - -', stepSeconds: 0.07 },
      { instrument: FRAME_DRUM, notes: 'A3 A3 . A3 A3 . A3 A3 . A3 A3', stepSeconds: 0.07 },
      { instrument: BONGO, notes: '. . A3 . . A3 . . A3 . . A3', stepSeconds: 0.07 },
    ],
  },
} satisfies Record<string, Sound>;
