import type { Instrument, Sound } from '../../../../kit/audio/sound.ts';
import {
  CHIME,
  KAZOO,
  MUSIC_BOX,
  OCARINA,
  RUBBER_BASS,
  UKULELE,
  XYLOPHONE,
} from './instruments.ts';
import { clack, knock, ratchet, run, slide } from './timbres.ts';

function pickup(instrument: Instrument, notes: string, step: number, level: number): Sound {
  return { level, priority: 'high', varyCents: 15, jingles: [run(instrument, notes, step)] };
}

/** Drops and goals, in C like the tunes. Good drops climb the scale; bad ones buzz down by semitones. */
export const REWARD_EFFECTS = {
  goodDrop: { level: 0.11, minGap: 0.12, varyCents: 15, jingles: [run(CHIME, '. G6 C7', 0.06)] },
  badDrop: { level: 0.3, minGap: 0.12, varyCents: 30, jingles: [run(KAZOO, '. F#3 F3', 0.08)] },
  gotHeal: pickup(OCARINA, 'C5 E5 G5 -', 0.07, 0.38),
  gotMultiball: pickup(XYLOPHONE, 'C5 G5 E5 C6 G5 E6 C6 G6', 0.045, 0.22),
  gotSlow: pickup(MUSIC_BOX, 'G4 C5 . E5 . . G5', 0.08, 0.22),
  gotLaser: pickup(CHIME, 'C6 C6 C6 G6', 0.055, 0.27),
  gotCatch: pickup(UKULELE, 'C4 E4 G4 C5 E5 G5', 0.035, 0.6),
  gotPierce: pickup(XYLOPHONE, 'G5 A5 C6 D6 E6 G6 A6 C7', 0.025, 0.17),
  gotShield: pickup(CHIME, 'C4+G4 . G4+C5 . C5+G5', 0.055, 0.18),
  gotShrink: pickup(KAZOO, 'F#4 F4 E4 Eb4 - -', 0.085, 0.6),
  gotFast: pickup(KAZOO, 'Bb4 E4 A4 Eb4 Ab4 D4 -', 0.05, 0.6),
  powerEnd: { level: 0.15, minGap: 0.2, layers: ratchet(880, 0.8, 4, 0.07) },

  tableSet: {
    level: 0.17,
    varyCents: 10,
    layers: ratchet(600, 1.04, 5, 0.06),
    jingles: [run(MUSIC_BOX, '. . G5 C6', 0.17)],
  },
  restart: {
    level: 0.26,
    layers: [...ratchet(1200, 0.88, 9, 0.05), slide(300, 600, 0.2, { delay: 0.5 })],
  },
  zoneTaken: pickup(CHIME, 'G4 C5 E5 G5+C6', 0.1, 0.24),
  countdown: {
    level: 0.3,
    priority: 'high',
    varyCents: 10,
    layers: [knock(880, 0.2, { toHz: 860 }), clack(2500, 0.02)],
  },
  cleared: {
    level: 0.2,
    varyCents: 10,
    priority: 'high',
    minGap: 0.5,
    jingles: [
      run(XYLOPHONE, 'E5 G5 C6 . G5 A5 . B5 D6 C6+E6', 0.11),
      run(MUSIC_BOX, 'C5 . . F5 . . G5 . . C6', 0.11),
      run(RUBBER_BASS, 'C3 . . F2 . . G2 . . C3', 0.11),
    ],
  },
  /** An alarm clock. */
  timeUp: pickup(CHIME, 'G6 E6 G6 E6 G6 E6 G6 E6 G6 E6 . . C6+E6', 0.05, 0.17),
  /** The music box runs down. */
  gameOver: {
    level: 0.26,
    varyCents: 10,
    priority: 'high',
    jingles: [run(MUSIC_BOX, 'G5 . Eb5 . D5 . . B4 . . . C4+C5', 0.1)],
  },
} satisfies Record<string, Sound>;
