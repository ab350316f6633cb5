/** The sounds of Rush's own events, in C like the tunes. */

import type { Sound } from '../../../../../kit/audio/sound.ts';
import {
  CHIME,
  KAZOO,
  MUSIC_BOX,
  OCARINA,
  RUBBER_BASS,
  XYLOPHONE,
} from '../../sound/instruments.ts';
import {
  boom,
  clack,
  knock,
  ratchet,
  ring,
  run,
  slide,
  solenoid,
  whoosh,
} from '../../sound/timbres.ts';

const IN_TUNE: Partial<Sound> = { varyCents: 10 };
const CHOICE: Partial<Sound> = { ...IN_TUNE, priority: 'high' };

export const RUSH_EFFECTS = {
  calmWay: { ...CHOICE, level: 0.2, jingles: [run(XYLOPHONE, 'C5 G5', 0.08)] },
  wildWay: { ...CHOICE, level: 0.4, jingles: [run(KAZOO, 'A4 C5 Eb5 E5', 0.06)] },
  perkTaken: {
    ...CHOICE,
    level: 0.2,
    layers: ratchet(700, 1.15, 3, 0.03),
    jingles: [run(XYLOPHONE, '. C5 E5 G5 C6', 0.06), run(CHIME, '. . . . G5', 0.06)],
  },
  pairFormed: {
    ...CHOICE,
    level: 0.2,
    jingles: [
      run(MUSIC_BOX, '. . . . E5+G5 . F5+A5 G5+B5 . C6+E6', 0.09),
      run(RUBBER_BASS, '. . . . C3 . F2 G2 . C3', 0.09),
    ],
  },
  reroll: {
    ...CHOICE,
    level: 0.2,
    layers: [...ratchet(1300, 0.9, 7, 0.035), whoosh(900, 3000, 0.25)],
  },
  skip: { ...CHOICE, level: 0.26, jingles: [run(OCARINA, 'G5 E5', 0.09)] },
  /** An alarm clock, a semitone out. */
  overtime: {
    ...CHOICE,
    level: 0.29,
    jingles: [run(CHIME, 'A5+Bb5 E6 A5+Bb5 E6 A5+Bb5 E6 . . A5+Bb5 E6 A5+Bb5 E6 A5+Bb5', 0.055)],
  },
  /** A seam giving way. */
  fray: {
    level: 0.24,
    priority: 'high',
    layers: [...ratchet(520, 0.88, 5, 0.025), whoosh(2600, 900, 0.2)],
  },
  pop: {
    ...IN_TUNE,
    level: 0.22,
    layers: [slide(300, 1200, 0.06), clack(1500, 0.04)],
    jingles: [run(CHIME, '. G6', 0.06)],
  },
  cashIn: {
    ...CHOICE,
    level: 0.17,
    layers: solenoid(160),
    jingles: [run(CHIME, '. . . . . . E6 G6 E6 G6 A6 G6 A6 C7 A6 C7 . E6+C7', 0.07)],
  },

  blast: {
    level: 0.24,
    minGap: 0.12,
    varyCents: 260,
    layers: [boom(2800, 0.3), knock(160, 0.22, { toHz: 55 })],
  },
  zap: {
    level: 0.38,
    minGap: 0.12,
    varyCents: 200,
    layers: [clack(4200, 0.1), slide(1900, 220, 0.16, { wave: 'sawtooth', level: 0.45 })],
  },
  sweep: {
    level: 0.3,
    minGap: 0.15,
    layers: [whoosh(5200, 500, 0.3), knock(120, 0.16, { level: 0.5 })],
  },
  pelletSpent: {
    level: 0.13,
    priority: 'low',
    minGap: 0.11,
    varyCents: 300,
    layers: [knock(1500, 0.05)],
  },
  streakGrew: {
    ...IN_TUNE,
    level: 0.21,
    priority: 'low',
    minGap: 0.09,
    layers: [ring(523.3, 0.25), ring(1046.5, 0.12, { level: 0.2 })],
  },
  streakLost: { ...IN_TUNE, level: 0.4, minGap: 0.4, jingles: [run(KAZOO, 'E4 Eb4 D4', 0.07)] },
} satisfies Record<string, Sound>;
