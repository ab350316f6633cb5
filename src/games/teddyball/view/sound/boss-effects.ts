import type { Sound } from '../../../../kit/audio/sound.ts';
import { CHIME, KAZOO, MUSIC_BOX, TIN_DRUM, XYLOPHONE } from './instruments.ts';
import {
  boing,
  boom,
  clack,
  knock,
  ratchet,
  run,
  slide,
  solenoid,
  squeak,
  whoosh,
} from './timbres.ts';

const ALERT = { priority: 'high', minGap: 0.3, varyCents: 30 } as const;

/** Each kind of attack has a wind-up and a strike of its own. */
export const BOSS_EFFECTS = {
  volleyWindup: { ...ALERT, level: 0.62, layers: ratchet(480, 1.09, 10, 0.05) },
  beamsWindup: {
    ...ALERT,
    level: 0.35,
    layers: [boing(330, 1500, 0.12, { attack: 0.1, hold: 0.5 })],
  },
  buildWindup: {
    ...ALERT,
    level: 0.48,
    layers: [0, 0.2, 0.4].flatMap((delay) => [
      knock(247, 0.2, { delay }),
      clack(1300, 0.04, { delay, level: 0.5 }),
    ]),
  },
  rewindWindup: {
    ...ALERT,
    level: 0.4,
    layers: [0, 0.2, 0.4].map((delay) => slide(1300, 520, 0.03, { delay, attack: 0.15, level: 1 })),
  },
  summonWindup: { ...ALERT, level: 0.72, jingles: [run(KAZOO, 'A4 . A4 Eb5 - - -', 0.085)] },
  repelWindup: {
    ...ALERT,
    level: 0.26,
    layers: [
      slide(165, 220, 0.2, { attack: 0.1, hold: 0.45 }),
      slide(173, 232, 0.2, { attack: 0.1, hold: 0.45 }),
    ],
  },
  gustWindup: {
    ...ALERT,
    level: 0.76,
    layers: [
      whoosh(500, 2200, 0.3, { attack: 0.3, hold: 0.2 }),
      slide(620, 930, 0.3, { attack: 0.3, hold: 0.2, level: 0.25 }),
    ],
  },
  /** Bellows, pumped three times. */
  blazeWindup: {
    ...ALERT,
    level: 0.45,
    layers: [0, 0.22, 0.44].flatMap((delay) => [
      whoosh(1800, 5000, 0.14, { delay, attack: 0.03 }),
      slide(260, 520, 0.08, { delay, hold: 0.1 }),
    ]),
  },
  clutchWindup: {
    ...ALERT,
    level: 0.8,
    layers: [0, 0.13, 0.26, 0.46].map((delay, cluck) =>
      squeak(520, cluck < 3 ? 420 : 980, 0.03, { delay }),
    ),
  },
  spellWindup: {
    ...ALERT,
    level: 0.26,
    jingles: [run(MUSIC_BOX, 'A4 C5 Eb5 F#5 A5 C6 Eb6', 0.07)],
  },
  blinkWindup: {
    ...ALERT,
    level: 0.95,
    layers: [1100, 1000, 900, 800].map((hz, laugh) =>
      squeak(hz, hz * 0.8, 0.03, { delay: laugh * 0.12 }),
    ),
  },

  volleyStrike: { level: 0.28, layers: [...solenoid(220), slide(1400, 500, 0.4, { level: 0.4 })] },
  beamsStrike: { ...ALERT, level: 0.32, layers: [boom(5000, 0.5), squeak(220, 110, 0.3)] },
  buildStrike: { level: 0.26, layers: [...solenoid(130), boom(900, 0.25)] },
  rewindStrike: {
    level: 0.2,
    jingles: [run(XYLOPHONE, 'A6 G6 E6 D6 C6 A5 G5 E5', 0.035)],
    varyCents: 30,
  },
  summonStrike: { level: 0.26, layers: [clack(1000, 0.06), boing(180, 480, 0.5)] },
  repelStrike: { level: 0.26, layers: [boing(300, 80, 0.8, { hold: 0.15 })] },
  gustStrike: {
    level: 0.5,
    layers: [whoosh(2000, 450, 1, { attack: 0.08, hold: 0.4, vibrato: { hz: 4, cents: 350 } })],
  },
  blazeStrike: {
    level: 0.4,
    layers: [boom(2200, 1, { attack: 0.06, hold: 0.5, vibrato: { hz: 13, cents: 700 } })],
  },
  clutchStrike: { level: 0.3, layers: [slide(700, 240, 0.1), knock(330, 0.12, { delay: 0.1 })] },
  eggSmash: { level: 0.3, layers: [clack(3000, 0.05), knock(620, 0.1), boom(1400, 0.16)] },
  eggHatch: { ...ALERT, level: 0.6, layers: [clack(3400, 0.04), squeak(1900, 1100, 0.2)] },
  spellStrike: { level: 0.14, jingles: [run(CHIME, 'A4+Eb5+A5', 0.1)], varyCents: 30 },
  blinkStrike: {
    level: 0.42,
    layers: [slide(300, 1800, 0.1), whoosh(3600, 900, 0.25, { delay: 0.06 })],
  },

  bossHit: { level: 0.3, layers: [knock(180, 0.16), squeak(380, 560, 0.06)] },
  bossWeakHit: {
    level: 0.3,
    priority: 'high',
    varyCents: 30,
    layers: [knock(150, 0.2), squeak(520, 1100, 0.14)],
    jingles: [run(CHIME, '. E6 A6', 0.06)],
  },
  bossPhase: {
    ...ALERT,
    level: 0.5,
    layers: [squeak(130, 260, 0.6), boom(2500, 0.4)],
    jingles: [run(TIN_DRUM, 'A4 A4 A4 A4 A4 A4 A4 A4 . A4', 0.06)],
  },
  /** Its spring goes, and the pieces bounce away. */
  bossDefeat: {
    ...ALERT,
    level: 0.32,
    layers: [boom(4000, 0.9), boing(900, 70, 1.2, { hold: 0.3 }), ...ratchet(1300, 0.87, 10, 0.13)],
  },
} satisfies Record<string, Sound>;
