import type { Section, Tune } from '../../../../../kit/audio/tune.ts';
import { type Chord, follow } from '../../sound/backing.ts';
import {
  CHIME,
  KAZOO,
  OCARINA,
  RUBBER_BASS,
  TIN_DRUM,
  TUB,
  UKULELE,
  WOODBLOCK,
  XYLOPHONE,
} from '../../sound/instruments.ts';

const BAND: Tune['tracks'] = {
  xylophone: { instrument: XYLOPHONE, stepsPerBar: 8, level: 0.12, pan: 0.2 },
  ocarina: { instrument: OCARINA, stepsPerBar: 8, level: 0.1, pan: -0.15 },
  kazoo: { instrument: KAZOO, stepsPerBar: 8, level: 0.11, pan: -0.1 },
  chime: { instrument: CHIME, stepsPerBar: 2, level: 0.05, pan: -0.4 },
  ukulele: { instrument: UKULELE, stepsPerBar: 8, level: 0.2, pan: 0.35 },
  bass: { instrument: RUBBER_BASS, stepsPerBar: 8, level: 0.13 },
  tub: { instrument: TUB, stepsPerBar: 8, level: 0.15, drum: true },
  drum: { instrument: TIN_DRUM, stepsPerBar: 16, level: 0.17, pan: -0.2, drum: true },
  block: { instrument: WOODBLOCK, stepsPerBar: 8, level: 0.13, pan: 0.3, drum: true },
};

/** A walking bass under chords on the off-beats. */
function gallop(chords: readonly Chord[]): Section['parts'] {
  return {
    bass: follow(chords, 'R . F . R R F .'),
    ukulele: follow(chords, '. m+h . m+h . m+h . l+h'),
    tub: 'X... x...',
    drum: '..o. x..o ..o. x.o. | % | % | ..o. x..o x.xo xoXx',
  };
}

const DASH_CHORDS: Chord[] = ['C', 'Am', 'F', 'G', 'C', 'A7', 'D7', 'G7'];

/** It trips up the chord, and lands ahead of the beat. */
const DASH = `
  G4 C5 E5 G5 . E5 G5 . | A5 . E5 C5 . E5 . . | F4 A4 C5 F5 . C5 F5 . | G5 . D5 B4 . D5 . .
  G4 C5 E5 G5 . E5 C6 . | C#6 . A5 E5 . G5 . . | F#5 A5 D6 A5 . F#5 D5 . | G5 F5 D5 B4 G4 . . .`;

const SOAR_CHORDS: Chord[] = ['F', 'G', 'Em', 'Am', 'F', 'Fm', 'C', 'G7'];

const SOAR = `
  A5 - - C6 - - A5 . | B5 - - G5 - - D5 . | G5 - - B5 - - G5 E5 | A5 - - - - . E5 G5
  A5 - - C6 - - D6 . | C6 - - Ab5 - - F5 . | E5 - G5 - C6 - E6 - | D6 - - B5 - - . .`;

const SCUFFLE_CHORDS: Chord[] = ['Am', 'Em', 'F', 'C', 'Dm', 'Am', 'D7', 'G7'];

/** A toy train with no brakes. */
const RUSH_TUNE: Tune = {
  beatsPerMinute: 148,
  beatsPerBar: 4,
  tracks: BAND,
  sections: [
    { name: 'dash', parts: { xylophone: DASH, ...gallop(DASH_CHORDS) } },
    {
      name: 'soar',
      parts: {
        ocarina: SOAR,
        xylophone: follow(SOAR_CHORDS, 'l m h m l m h m'),
        ...gallop(SOAR_CHORDS),
      },
    },
    {
      name: 'scuffle',
      parts: {
        kazoo: `
          A4 . A4 C5 - A4 . . | . . . . . . . . | A4 . A4 C5 - F5 . . | . . . . . . . .
          D5 . D5 F5 - D5 . . | C5 . C5 E5 - C5 . . | D5 - F#5 - A5 - F#5 - | G5 - - - . . . .`,
        xylophone: `
          . . . . . . . . | B5 G5 E5 G5 B5 . E6 . | . . . . . . . . | C6 G5 E5 G5 C6 . E6 .
          . . . . . . A5 F5 | . . . . . . A5 E5 | . . . . . . . . | . . D5 F5 G5 B5 D6 F6`,
        ...gallop(SCUFFLE_CHORDS),
        block: 'x.ox .ox.',
      },
    },
    {
      name: 'home',
      parts: {
        xylophone: DASH,
        ocarina:
          'E5 - - - - - G5 - | E5 - - - - - - . | A5 - - - - - C6 - | B5 - - - - - - . | C6 - - - - - G5 - | A5 - - - - - - . | A5 - - - F#5 - - - | G5 - - - - - . .',
        chime: 'C6 . | A5 . | F6 . | D6 . | E6 . | E6 C#6 | D6 . | B5 G5',
        ...gallop(DASH_CHORDS),
        tub: 'X.x. x.xx',
      },
    },
  ],
};

const LATE_CHORDS: Chord[] = ['Am', 'Am', 'F', 'E7', 'Am', 'Dm', 'Bb', 'E7'];

const LATE = `
  E5 A5 C6 E6 . C6 E6 . | F6 . E6 D#6 E6 . . . | F5 A5 C6 F6 . C6 F6 . | E6 . B5 G#5 . B5 . .
  E5 A5 C6 E6 . C6 E6 . | F6 . D6 A5 . D6 . . | F6 D6 Bb5 F6 D6 Bb5 A5 Bb5 | B5 G#5 E5 G#5 B5 D6 E6 E6`;

const TICKING: Section['parts'] = {
  bass: follow(LATE_CHORDS, 'R R R R R R F R'),
  ukulele: follow(LATE_CHORDS, 'l+h . . l+h . . l+h .'),
  tub: 'X..x X...',
  block: 'X.x. X.x.',
};

/** The dash in A minor, against a ticking clock. */
const OVERTIME_TUNE: Tune = {
  beatsPerMinute: 180,
  beatsPerBar: 4,
  tracks: BAND,
  sections: [
    { name: 'late', parts: { xylophone: LATE, ...TICKING } },
    {
      name: 'later',
      parts: {
        xylophone: LATE,
        kazoo:
          'A4 - - - - - - . | Bb4 - - - A4 - - . | C5 - - - - - - . | B4 - - - G#4 - - . | C5 - - - - - - . | D5 - - - - - - . | F5 - - - - - - . | E5 - - - E5 . E5 .',
        ...TICKING,
        block: 'Xoxo Xoxo',
        drum: 'x.oo x.oo x.oo xoxo',
      },
    },
  ],
};

export const RUSH_TUNES: Readonly<Record<'rush' | 'overtime', Tune>> = {
  rush: RUSH_TUNE,
  overtime: OVERTIME_TUNE,
};
