import type { Sound } from '../../../../../kit/audio/sound.ts';
import { CHIME, HORN } from '../../sound/instruments.ts';
import { earth, growl, rustle, tone, wood } from '../../sound/textures.ts';

/** By the power that makes it. Those that come with every shot or hit are short and soft. */
export const CARD_SOUNDS = {
  lastStand: {
    level: 0.3,
    minGap: 0.3,
    jingles: [{ instrument: HORN, notes: 'D4+A4', stepSeconds: 0.1 }],
    layers: [
      rustle({ hz: 900, toHz: 5000, level: 1, attack: 0.01, decay: 0.3 }),
      tone({ hz: 180, toHz: 60, level: 0.6, decay: 0.25 }),
    ],
  },
  lastQuills: {
    level: 0.26,
    priority: 'low',
    varyCents: 120,
    layers: [
      rustle({ hz: 2400, toHz: 700, level: 0.9, decay: 0.12 }),
      wood({ hz: 520, toHz: 140, level: 0.6, decay: 0.12 }),
    ],
  },
  secondGrowth: {
    level: 0.15,
    minGap: 0.15,
    layers: [
      wood({ hz: 520, toHz: 1040, level: 0.7, decay: 0.08 }),
      wood({ hz: 780, toHz: 1560, level: 0.6, delay: 0.06, decay: 0.1 }),
    ],
  },
  shedSkin: {
    level: 0.24,
    minGap: 0.3,
    layers: [
      rustle({ hz: 700, toHz: 6000, level: 1, attack: 0.12, decay: 0.25 }),
      tone({ hz: 440, toHz: 1760, level: 0.3, attack: 0.1, decay: 0.25 }),
    ],
  },
  wildShots: {
    level: 0.16,
    priority: 'low',
    minGap: 0.09,
    varyCents: 300,
    layers: [
      wood({ hz: 1300, toHz: 500, level: 0.8, decay: 0.09, vibrato: { hz: 40, cents: 300 } }),
    ],
  },

  brambles: {
    level: 0.36,
    priority: 'low',
    minGap: 0.12,
    layers: [
      rustle({ hz: 2600, toHz: 1300, level: 1, decay: 0.1, vibrato: { hz: 50, cents: 500 } }),
      wood({ hz: 260, toHz: 180, level: 0.4, decay: 0.07 }),
    ],
  },
  stomp: {
    level: 0.3,
    minGap: 0.1,
    layers: [
      tone({ hz: 190, toHz: 60, level: 0.8, decay: 0.12 }),
      wood({ hz: 200, toHz: 620, level: 0.5, delay: 0.05, decay: 0.18 }),
    ],
  },
  quillMail: {
    level: 0.24,
    minGap: 0.2,
    layers: [
      wood({ hz: 1480, level: 0.5, decay: 0.14 }),
      tone({ hz: 2210, level: 0.4, delay: 0.03, decay: 0.2 }),
      rustle({ hz: 5200, level: 0.8, decay: 0.18, vibrato: { hz: 45, cents: 600 } }),
    ],
  },
  riposte: {
    level: 0.24,
    minGap: 0.2,
    layers: [
      rustle({ hz: 2000, toHz: 7000, level: 1, attack: 0.03, decay: 0.16 }),
      tone({ hz: 1245, toHz: 1865, level: 0.45, delay: 0.04, decay: 0.3 }),
    ],
  },
  hackles: {
    level: 0.2,
    priority: 'low',
    minGap: 0.1,
    layers: [
      rustle({ hz: 1800, toHz: 4400, level: 0.9, decay: 0.07 }),
      wood({ hz: 420, toHz: 840, level: 0.5, decay: 0.07 }),
    ],
  },
  groundPound: {
    level: 0.36,
    minGap: 0.15,
    layers: [
      tone({ hz: 120, toHz: 38, level: 0.8, decay: 0.3 }),
      earth({ hz: 900, toHz: 120, level: 1, decay: 0.28 }),
    ],
  },

  /** A shot played backward. */
  recall: {
    level: 0.26,
    minGap: 0.2,
    layers: [
      rustle({ hz: 600, toHz: 4200, level: 1, attack: 0.2, decay: 0.06 }),
      tone({ hz: 300, toHz: 900, level: 0.3, attack: 0.18, decay: 0.06 }),
    ],
  },
  barbs: {
    level: 0.15,
    priority: 'low',
    minGap: 0.2,
    layers: [growl({ hz: 420, toHz: 560, level: 0.7, decay: 0.09 })],
  },
  caltrops: {
    level: 0.24,
    minGap: 0.1,
    layers: [
      wood({ hz: 1900, toHz: 700, level: 0.7, decay: 0.04 }),
      wood({ hz: 300, toHz: 200, level: 0.7, delay: 0.03, decay: 0.09 }),
    ],
  },
  pincushion: {
    level: 0.26,
    minGap: 0.12,
    layers: [
      tone({ hz: 260, toHz: 900, level: 0.7, decay: 0.06 }),
      rustle({
        hz: 4000,
        toHz: 1500,
        level: 1,
        delay: 0.03,
        decay: 0.2,
        vibrato: { hz: 55, cents: 600 },
      }),
    ],
  },
  cleanCatch: {
    level: 0.13,
    priority: 'low',
    minGap: 0.06,
    varyCents: 150,
    layers: [tone({ hz: 1397, toHz: 2093, level: 0.8, decay: 0.1 })],
  },

  /** Two bubbles. */
  poison: {
    level: 0.14,
    priority: 'low',
    minGap: 0.2,
    varyCents: 250,
    layers: [
      tone({ hz: 280, toHz: 620, level: 0.8, decay: 0.07 }),
      tone({ hz: 380, toHz: 800, level: 0.6, delay: 0.07, decay: 0.07 }),
    ],
  },
  contagion: {
    level: 0.2,
    minGap: 0.2,
    layers: [
      tone({
        hz: 220,
        toHz: 700,
        level: 0.6,
        hold: 0.05,
        decay: 0.25,
        vibrato: { hz: 24, cents: 500 },
      }),
      rustle({ hz: 900, toHz: 2400, level: 0.6, decay: 0.25 }),
    ],
  },
  puffball: {
    level: 0.4,
    minGap: 0.15,
    layers: [
      earth({ hz: 1500, toHz: 300, level: 1, attack: 0.03, decay: 0.3 }),
      tone({ hz: 200, toHz: 110, level: 0.3, decay: 0.1 }),
    ],
  },
  fester: {
    level: 0.16,
    priority: 'low',
    minGap: 0.2,
    varyCents: 200,
    layers: [
      tone({ hz: 170, toHz: 420, level: 0.8, decay: 0.12, vibrato: { hz: 30, cents: 300 } }),
      rustle({ hz: 5000, level: 0.5, decay: 0.2 }),
    ],
  },

  chill: {
    level: 0.22,
    priority: 'low',
    varyCents: 150,
    layers: [
      wood({ hz: 400, toHz: 170, level: 0.7, decay: 0.08 }),
      tone({ hz: 2640, level: 0.3, decay: 0.12 }),
    ],
  },
  brittle: {
    level: 0.24,
    priority: 'low',
    varyCents: 150,
    layers: [
      wood({ hz: 440, toHz: 170, level: 0.6, decay: 0.08 }),
      rustle({ hz: 6200, level: 1, decay: 0.05 }),
      tone({ hz: 3140, level: 0.22, delay: 0.02, decay: 0.1 }),
    ],
  },
  freeze: {
    level: 0.18,
    minGap: 0.15,
    layers: [
      rustle({ hz: 7000, toHz: 2500, level: 0.9, decay: 0.25, vibrato: { hz: 60, cents: 400 } }),
      tone({ hz: 2350, toHz: 1175, level: 0.5, decay: 0.3 }),
    ],
  },
  shatter: {
    level: 0.14,
    minGap: 0.14,
    varyCents: 200,
    jingles: [{ instrument: CHIME, notes: 'E7 B6 G7 D7', stepSeconds: 0.025 }],
    layers: [rustle({ hz: 6500, level: 1, decay: 0.15 })],
  },

  mimic: {
    level: 0.2,
    priority: 'low',
    minGap: 0.08,
    layers: [
      rustle({ hz: 4400, toHz: 1700, level: 0.7, decay: 0.08 }),
      tone({ hz: 1080, toHz: 420, level: 0.5, decay: 0.08 }),
    ],
  },
  fetch: {
    level: 0.12,
    priority: 'low',
    minGap: 0.2,
    layers: [
      tone({ hz: 990, toHz: 1480, level: 0.8, decay: 0.05 }),
      tone({ hz: 1180, toHz: 1760, level: 0.7, delay: 0.07, decay: 0.06 }),
    ],
  },
  /** A clang, and a squeak. */
  guard: {
    level: 0.26,
    priority: 'high',
    layers: [
      wood({ hz: 620, level: 0.8, decay: 0.2 }),
      tone({ hz: 1660, level: 0.4, decay: 0.3 }),
      tone({
        hz: 1700,
        toHz: 700,
        level: 0.4,
        delay: 0.14,
        decay: 0.3,
        vibrato: { hz: 14, cents: 160 },
      }),
    ],
  },
  pounce: {
    level: 0.2,
    minGap: 0.12,
    layers: [
      wood({ hz: 620, toHz: 1500, level: 0.6, decay: 0.09 }),
      wood({ hz: 280, toHz: 130, level: 0.8, delay: 0.08, decay: 0.1 }),
    ],
  },
  rally: {
    level: 0.13,
    minGap: 0.45,
    jingles: [{ instrument: HORN, notes: 'A4 D5', stepSeconds: 0.05 }],
  },
} satisfies Record<string, Sound>;
