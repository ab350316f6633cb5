import type { Sound } from '../../../../../kit/audio/sound.ts';
import { CHIME } from '../../sound/instruments.ts';
import { growl, rustle, tone, wood } from '../../sound/textures.ts';

export const HERO_SOUNDS = {
  /** A rattle of quills that gathers speed. */
  roll: {
    level: 0.3,
    minGap: 0.15,
    layers: [
      rustle({
        hz: 500,
        toHz: 1900,
        level: 0.9,
        attack: 0.03,
        hold: 0.16,
        decay: 0.12,
        vibrato: { hz: 34, cents: 700 },
      }),
      wood({
        hz: 110,
        toHz: 230,
        level: 0.5,
        hold: 0.14,
        decay: 0.14,
        vibrato: { hz: 22, cents: 200 },
      }),
    ],
  },
  /** The bow creaks. */
  draw: {
    level: 0.14,
    minGap: 0.2,
    layers: [growl({ hz: 130, toHz: 330, level: 0.5, attack: 0.08, hold: 0.2, decay: 0.1 })],
  },
  fullyDrawn: {
    level: 0.14,
    priority: 'high',
    jingles: [{ instrument: CHIME, notes: 'A6', stepSeconds: 0.05 }],
  },
  loose: {
    level: 0.28,
    layers: [
      wood({ hz: 240, toHz: 170, level: 0.7, decay: 0.24, vibrato: { hz: 38, cents: 180 } }),
      rustle({ hz: 5200, toHz: 900, level: 0.9, decay: 0.2 }),
    ],
  },
  flap: {
    level: 0.42,
    layers: [
      rustle({ hz: 450, toHz: 1400, level: 1, attack: 0.03, decay: 0.1 }),
      rustle({ hz: 600, toHz: 2000, level: 0.8, delay: 0.09, attack: 0.03, decay: 0.12 }),
      tone({ hz: 330, toHz: 660, level: 0.18, decay: 0.2 }),
    ],
  },
  glide: {
    level: 0.2,
    minGap: 0.3,
    layers: [rustle({ hz: 1500, toHz: 1000, level: 0.9, attack: 0.2, hold: 0.1, decay: 0.35 })],
  },
  dazed: {
    level: 0.16,
    minGap: 0.2,
    layers: [
      tone({
        hz: 1500,
        toHz: 650,
        level: 0.7,
        hold: 0.1,
        decay: 0.25,
        vibrato: { hz: 14, cents: 220 },
      }),
    ],
  },
  /** She picks up so many that the common sound would tire. */
  glean: {
    level: 0.15,
    priority: 'low',
    minGap: 0.06,
    varyCents: 250,
    layers: [wood({ hz: 880, toHz: 1320, level: 0.8, decay: 0.08 })],
  },
} satisfies Record<string, Sound>;
