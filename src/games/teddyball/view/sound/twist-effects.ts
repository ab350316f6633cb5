import type { Sound } from '../../../../kit/audio/sound.ts';
import { CHIME, KAZOO, OCARINA, XYLOPHONE } from './instruments.ts';
import { boom, clack, knock, ratchet, ring, run, slide, squeak, whoosh } from './timbres.ts';

const ALERT = { priority: 'high', minGap: 0.4, varyCents: 25 } as const;

/** The warnings differ in register, rhythm and material: icicles, a clock, an owl and thunder. */
export const TWIST_EFFECTS = {
  freezeWarning: {
    ...ALERT,
    level: 0.36,
    jingles: [run(CHIME, 'B6 F6 B6 F6 . B6 F6 B6 F6', 0.07)],
  },
  slowWarning: {
    ...ALERT,
    level: 0.5,
    jingles: [run(XYLOPHONE, 'A5 D5 . A5 . D5 . . A5', 0.1)],
  },
  darkWarning: { ...ALERT, level: 0.54, jingles: [run(OCARINA, 'Eb4 - . . Eb4 . C4 - - -', 0.08)] },
  stormWarning: {
    ...ALERT,
    level: 0.58,
    layers: [
      boom(1200, 0.4, { attack: 0.15, hold: 0.4, vibrato: { hz: 11, cents: 900 } }),
      squeak(110, 330, 0.7),
    ],
  },

  /** Icicles shatter on the bare floor. */
  frostMiss: {
    level: 0.2,
    varyCents: 30,
    layers: [clack(5200, 0.12), ...ratchet(2600, 0.9, 4, 0.04)],
  },
  freeze: {
    ...ALERT,
    level: 0.26,
    layers: [whoosh(7000, 2500, 0.5), ring(2794, 0.7), ring(3951, 0.5), clack(1500, 0.05)],
  },
  slowTime: {
    ...ALERT,
    level: 0.22,
    layers: [slide(660, 82, 0.6, { hold: 0.35 }), ring(220, 1.2)],
  },
  blackout: {
    ...ALERT,
    level: 0.28,
    layers: [clack(2600, 0.03), knock(147, 0.9, { toHz: 65, wave: 'triangle' })],
  },
  thunder: {
    ...ALERT,
    level: 0.52,
    layers: [clack(4200, 0.12), boom(2600, 1.1, { delay: 0.04, hold: 0.1 })],
  },
  spellEnd: {
    level: 0.14,
    layers: [slide(330, 990, 0.25, { attack: 0.1 }), ring(1319, 0.5, { delay: 0.2 })],
  },

  /** A wheel of fortune spins, and later stops. */
  twistComing: { ...ALERT, level: 0.62, layers: ratchet(700, 1.05, 12, 0.05) },
  twistChange: { ...ALERT, level: 0.34, jingles: [run(KAZOO, 'A4 . D5+A4 - -', 0.07)] },
} satisfies Record<string, Sound>;
