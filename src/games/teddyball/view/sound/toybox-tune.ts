import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { type Chord, follow } from './backing.ts';
import {
  MUSIC_BOX,
  OCARINA,
  RATTLE,
  RUBBER_BASS,
  TIN_DRUM,
  TUB,
  UKULELE,
  XYLOPHONE,
} from './instruments.ts';

// A beat is three steps, and the first and last of them make the swing.
function band(chords: readonly Chord[]): Section['parts'] {
  return {
    bass: follow(chords, 'R . F .'),
    ukulele: follow(chords, '. . . l+m+h . . . . . l+m+h . h'),
    tub: 'X.x.',
    drum: '... x.. ... x.. | % | % | ... x.o ..x xoo',
    rattle: 'x.. x.o x.. x.o',
  };
}

/** A hop up the chord and a rock on the sixth, tried on three chords. */
const THEME = `
  E5 . G5 C6 . . A5 . G5 . . .   | E5 . G#5 B5 . . G#5 . E5 . . .
  F5 . A5 C6 . . D6 . C6 . . A5  | G5 . . E5 . . . . . C5 . D5`;
const THEME_CHORDS: Chord[] = ['C', 'E7', 'F', 'C'];

const QUESTION: Section = {
  name: 'question',
  parts: {
    box: `${THEME}
      E5 . G5 C6 . . A5 . G5 . . . | E5 . A5 C#6 . . A5 . G5 . . .
      F#5 . A5 D6 . . C6 . A5 . . F#5 | G5 . . . . . G5 . F5 . . D5`,
    ...band([...THEME_CHORDS, 'C', 'A7', 'D7', 'G7']),
  },
};

const ANSWER_LINE = `${THEME}
  F5 . A5 C6 . . D6 . C6 . . . | F5 . Ab5 C6 . . D6 . C6 . . .
  B5 . D6 B5 . G5 F5 . . D5 . B5 | C6 . . G5 . E5 C5 . . . . .`;
const ANSWER_BAND = band([...THEME_CHORDS, 'F', 'Fm', 'G7', 'C']);

const ANSWER: Section = {
  name: 'answer',
  parts: {
    box: ANSWER_LINE,
    ocarina:
      'G4 - - - | G#4 - B4 - | A4 - - - | G4 - - . | A4 - - - | Ab4 - - - | G4 - F4 - | E4 - - .',
    ...ANSWER_BAND,
  },
};

const STROLL_CHORDS: Chord[] = ['F', 'G', 'Em', 'Am', 'Dm', 'G', 'C', 'C7'];

/** The ocarina sings in long notes while the band tiptoes. */
const STROLL: Section = {
  name: 'stroll',
  parts: {
    ocarina:
      'A5 - - C6 | B5 - G5 D5 | G5 - - B5 | A5 - E5 C5 | F5 - A5 D6 | D6 - B5 G5 | E5 - G5 C6 | Bb5 - - .',
    bass: follow(STROLL_CHORDS, 'R . . F'),
    ukulele: follow(STROLL_CHORDS, 'l . m h . m l . m h . .'),
    tub: 'x...',
    rattle: '... x.o ... x.o',
  },
};

const TUMBLE_CHORDS: Chord[] = ['F', 'Fm', 'C', 'A7', 'D7', 'D7', 'G7', 'G7'];

/** The xylophone shows off, and the music box answers in its gaps. */
const TUMBLE: Section = {
  name: 'tumble',
  parts: {
    xylophone: `
      A5 G5 F5 C5 . F5 A5 . . . . . | Ab5 G5 F5 C5 . F5 Ab5 . . . . .
      G5 F5 E5 C5 . E5 G5 . C6 . . G5 | A5 . G5 E5 . C#5 A4 . . . . .
      D5 E5 F#5 A5 . F#5 D5 . . . . . | F#5 G5 A5 C6 . A5 F#5 . . . . .
      G5 . G5 F5 . F5 D5 . D5 B4 . . | G4 A4 B4 D5 E5 F5 G5 . . . . .`,
    box: `
      . . . . . . . . C6 F6 . . | . . . . . . . . C6 F6 . . | . . . . . . . . . . . . | . . . . . . . . C#6 E6 . .
      . . . . . . . . A5 D6 . . | . . . . . . . . A5 D6 . . | . . . . . . . . . . . . | . . . . . . . . . B4 . D5`,
    ...band(TUMBLE_CHORDS),
    bass: follow(TUMBLE_CHORDS, 'R F R F'),
  },
};

const PARADE: Section = {
  name: 'parade',
  parts: { ...ANSWER.parts, xylophone: ANSWER_LINE, tub: 'XoXo' },
};

/** C major, in the swing of a music box that has heard some ragtime. */
export const TOYBOX_TUNE: Tune = {
  beatsPerMinute: 132,
  beatsPerBar: 4,
  tracks: {
    box: { instrument: MUSIC_BOX, stepsPerBar: 12, level: 0.12, pan: 0.1 },
    xylophone: { instrument: XYLOPHONE, stepsPerBar: 12, level: 0.12, pan: -0.2 },
    ocarina: { instrument: OCARINA, stepsPerBar: 4, level: 0.085, pan: -0.2 },
    ukulele: { instrument: UKULELE, stepsPerBar: 12, level: 0.25, pan: 0.35 },
    bass: { instrument: RUBBER_BASS, stepsPerBar: 4, level: 0.15 },
    tub: { instrument: TUB, stepsPerBar: 4, level: 0.14, drum: true },
    drum: { instrument: TIN_DRUM, stepsPerBar: 12, level: 0.18, pan: -0.15, drum: true },
    rattle: { instrument: RATTLE, stepsPerBar: 12, level: 0.2, pan: 0.4, drum: true },
  },
  sections: [QUESTION, ANSWER, STROLL, TUMBLE, PARADE],
};
