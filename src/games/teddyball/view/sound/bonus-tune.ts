import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { type Chord, follow } from './backing.ts';
import { KAZOO, RUBBER_BASS, TIN_DRUM, TUB, UKULELE, WOODBLOCK, XYLOPHONE } from './instruments.ts';

function oompah(chords: readonly Chord[]): Section['parts'] {
  return {
    bass: follow(chords, 'R F R F'),
    ukulele: follow(chords, '. l+h . m+h . l+h . m+h'),
    tub: 'XxXx',
    drum: '.x.x .x.x | % | % | .x.x xxXX',
  };
}

const HELTER: Section = {
  name: 'helter',
  parts: {
    xylophone: `
      G5 F#5 G5 E6 C6 . G5 . | G5 F#5 G5 E6 C6 . G5 . | G5 F#5 G5 F6 D6 . B5 . | G5 A5 B5 A5 G5 F5 D5 .
      A5 G#5 A5 F6 C6 . A5 . | G5 F#5 G5 E6 C6 . G5 . | F5 G5 B5 D6 F6 E6 D6 B5 | C6 . G5 . C6 . . .`,
    ...oompah(['C', 'C', 'G7', 'G7', 'F', 'C', 'G7', 'C']),
  },
};

const SKELTER: Section = {
  name: 'skelter',
  parts: {
    kazoo: `
      A4 . C5 F5 - - . . | G4 . C5 E5 - - . . | A4 . C#5 E5 - G5 E5 . | F5 - D5 - A4 - . .
      A4 . C5 F5 - - . . | A4 . D5 F#5 - - . . | G5 . F5 . D5 . B4 . | G4 - - - . . . .`,
    xylophone: `
      . . . . . A5 C6 F6 | . . . . . G5 C6 E6 | . . . . . . . . | . . . . . . A5 D6
      . . . . . A5 C6 F6 | . . . . . A5 D6 F#6 | . . . . . . . . | . . G6 F6 D6 B5 G5 F5`,
    block: 'x.xx .x.x',
    ...oompah(['F', 'C', 'A7', 'Dm', 'F', 'D7', 'G7', 'G7']),
  },
};

/** A fairground galop in C, slightly too fast for its players. */
export const BONUS_TUNE: Tune = {
  beatsPerMinute: 184,
  beatsPerBar: 4,
  tracks: {
    xylophone: { instrument: XYLOPHONE, stepsPerBar: 8, level: 0.14, pan: 0.15 },
    kazoo: { instrument: KAZOO, stepsPerBar: 8, level: 0.12, pan: -0.2 },
    ukulele: { instrument: UKULELE, stepsPerBar: 8, level: 0.23, pan: 0.35 },
    bass: { instrument: RUBBER_BASS, stepsPerBar: 4, level: 0.13 },
    tub: { instrument: TUB, stepsPerBar: 4, level: 0.13, drum: true },
    drum: { instrument: TIN_DRUM, stepsPerBar: 8, level: 0.18, pan: -0.15, drum: true },
    block: { instrument: WOODBLOCK, stepsPerBar: 8, level: 0.15, pan: -0.4, drum: true },
  },
  sections: [HELTER, SKELTER],
};
