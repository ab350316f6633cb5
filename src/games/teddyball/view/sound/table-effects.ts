import type { Sound } from '../../../../kit/audio/sound.ts';
import { CHIME, MUSIC_BOX, XYLOPHONE } from './instruments.ts';
import {
  boing,
  boom,
  clack,
  knock,
  ratchet,
  ring,
  run,
  slide,
  solenoid,
  squeak,
  whoosh,
} from './timbres.ts';

/** Little enough that a tuned bar is still heard as its note. */
const IN_TUNE_CENTS = 12;

/** The ball and all that it meets. Eight balls may share these, so the commonest are short. */
export const TABLE_EFFECTS = {
  serve: { level: 0.2, layers: [...solenoid(170), boing(220, 520, 0.3)] },
  paddle: { level: 0.2, layers: [knock(262, 0.16), knock(640, 0.05, { level: 0.4 })] },
  wall: {
    level: 0.15,
    priority: 'low',
    varyCents: 140,
    layers: [knock(440, 0.07), clack(1500, 0.02)],
  },
  stick: { level: 0.24, layers: [slide(520, 170, 0.16), whoosh(2400, 700, 0.09)] },
  heat: {
    level: 0.2,
    minGap: 0.2,
    layers: [whoosh(700, 4200, 0.3, { attack: 0.08 }), slide(400, 1200, 0.3)],
  },
  nudge: { level: 0.2, minGap: 0.3, layers: [...ratchet(190, 0.85, 2, 0.08), clack(3400, 0.15)] },
  recall: { level: 0.16, layers: [slide(1300, 330, 0.3, { attack: 0.03, hold: 0.15 })] },
  trampoline: { level: 0.32, priority: 'high', layers: [boing(150, 620, 0.45, { hold: 0.06 })] },

  /** A damped bar; a break lets the same note ring an octave up, over tumbling blocks. */
  dent: {
    level: 0.23,
    minGap: 0.04,
    varyCents: IN_TUNE_CENTS,
    layers: [ring(261.6, 0.13, { wave: 'triangle', level: 1 }), clack(900, 0.03)],
  },
  break: {
    level: 0.24,
    minGap: 0.04,
    varyCents: IN_TUNE_CENTS,
    jingles: [run(XYLOPHONE, 'C5', 0.1)],
    layers: [
      clack(1800, 0.05, { level: 0.7 }),
      clack(1200, 0.04, { delay: 0.06, level: 0.5 }),
      clack(1500, 0.04, { delay: 0.11, level: 0.3 }),
    ],
  },
  spawnerBreak: { level: 0.24, layers: [boom(3000, 0.25), boing(700, 140, 0.55)] },
  steel: {
    level: 0.14,
    priority: 'low',
    layers: [ring(1480, 0.2), ring(2310, 0.13), ring(3870, 0.06)],
  },
  blocked: {
    level: 0.18,
    priority: 'low',
    minGap: 0.1,
    layers: [boing(330, 290, 0.2), ring(349, 0.16)],
  },
  explosion: {
    level: 0.3,
    minGap: 0.1,
    varyCents: 220,
    layers: [boom(3600, 0.45), knock(130, 0.35, { toHz: 40 })],
  },
  reveal: {
    level: 0.1,
    priority: 'low',
    minGap: 0.12,
    layers: [slide(1400, 2100, 0.2, { attack: 0.03 })],
  },
  stack: { level: 0.18, minGap: 0.15, layers: ratchet(300, 1.2, 2, 0.06) },

  bumper: {
    level: 0.17,
    minGap: 0.07,
    varyCents: IN_TUNE_CENTS,
    layers: solenoid(200),
    jingles: [run(CHIME, 'C5', 0.1)],
  },
  portal: {
    level: 0.24,
    minGap: 0.1,
    layers: [slide(1100, 260, 0.14), boing(330, 1600, 0.25, { delay: 0.08 })],
  },
  ramp: {
    level: 0.15,
    minGap: 0.15,
    layers: [...ratchet(420, 1.15, 8, 0.045), whoosh(500, 2400, 0.3, { attack: 0.15 })],
  },
  scoop: {
    level: 0.2,
    varyCents: IN_TUNE_CENTS,
    layers: ratchet(360, 0.7, 3, 0.06),
    jingles: [run(CHIME, '. . G5', 0.08)],
  },
  eject: { level: 0.26, layers: [...solenoid(150), whoosh(700, 2800, 0.18)] },
  kickback: { level: 0.3, priority: 'high', layers: [...solenoid(120), slide(260, 1300, 0.3)] },
  charged: {
    level: 0.14,
    varyCents: IN_TUNE_CENTS,
    layers: ratchet(900, 1.1, 3, 0.04),
    jingles: [run(CHIME, '. C6', 0.13)],
  },
  lock: {
    level: 0.22,
    varyCents: IN_TUNE_CENTS,
    layers: solenoid(140),
    jingles: [run(CHIME, '. G4 C5', 0.09)],
  },
  jackpot: {
    level: 0.22,
    varyCents: IN_TUNE_CENTS,
    priority: 'high',
    layers: solenoid(120),
    jingles: [run(CHIME, 'C5 E5 G5 C5 E5 G5 C6 G5 C6+E6', 0.07)],
  },

  popgun: { level: 0.17, priority: 'low', layers: [slide(1500, 380, 0.13), clack(2200, 0.02)] },
  fizzle: { level: 0.34, priority: 'low', minGap: 0.12, layers: [whoosh(3200, 1100, 0.14)] },

  enemyArrive: {
    level: 0.27,
    minGap: 0.25,
    layers: [squeak(420, 560, 0.03), squeak(500, 760, 0.05, { delay: 0.12 })],
  },
  enemyHit: { level: 0.38, layers: [squeak(760, 1150, 0.04)] },
  enemyPop: {
    level: 0.4,
    layers: [squeak(800, 1500, 0.06), squeak(1300, 600, 0.09, { delay: 0.12 }), clack(1400, 0.06)],
  },
  enemyEscape: { level: 0.2, minGap: 0.2, layers: [squeak(480, 240, 0.16)] },

  spareBallLost: { level: 0.14, minGap: 0.15, layers: [slide(520, 200, 0.3)] },
  lastBallLost: {
    level: 0.35,
    priority: 'high',
    layers: [slide(1050, 170, 0.3, { hold: 0.35 }), knock(110, 0.25, { delay: 0.55 })],
  },
  /** The growler in a teddy's tummy. */
  hurt: {
    level: 0.48,
    priority: 'high',
    minGap: 0.2,
    layers: [squeak(290, 150, 0.22), boom(2000, 0.15), knock(140, 0.2, { level: 0.6 })],
  },
  heal: {
    level: 0.14,
    varyCents: IN_TUNE_CENTS,
    minGap: 0.2,
    jingles: [run(MUSIC_BOX, '. . E6 G6 C7', 0.08)],
  },
} satisfies Record<string, Sound>;
