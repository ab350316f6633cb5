import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { BASS, BONGO, FLUTE, FRAME_DRUM, HARP, MARIMBA, SHAKER, STRINGS } from './instruments.ts';

const SCRAMBLE = {
  drum: 'X. x. X.x',
  bongo: '.x Xo .Xx | .x Xo xXX',
  shaker: 'Xo Xo Xxo',
};

const RUSH: Section = {
  name: 'rush',
  parts: {
    marimba: `
      A5 E5 A5 C6 E5 A5 C6 | A5 E5 A5 C6 B5 A5 E5 | Bb5 F5 Bb5 D6 F5 Bb5 D6 | C6 A5 E5 C5 A4 . .
      D5 A4 D5 F5 A5 G5 F5 | C5 G4 C5 E5 G5 F5 E5 | Bb4 F4 Bb4 D5 F5 E5 D5 | E5 B4 G#4 B4 D5 E5 G#5`,
    harp: `
      . A3+E4 . C4+E4 . A3+E4 C4 | % | . Bb3+F4 . D4+F4 . Bb3+F4 D4 | . A3+E4 . C4+E4 . A3+E4 C4
      . A3+F4 . D4+F4 . A3+F4 D4 | . G3+E4 . C4+E4 . G3+E4 C4
      . Bb3+F4 . D4+F4 . Bb3+F4 D4 | . G#3+E4 . B3+E4 . G#3+E4 B3`,
    bass: `
      A1 . A2 . A1 E2 A2 | % | Bb1 . Bb2 . Bb1 F2 Bb2 | A1 . A2 . A1 C2 E2
      D2 . D3 . D2 A2 D2 | C2 . C3 . C2 G2 C2 | Bb1 . Bb2 . Bb1 F2 Bb1 | E2 . E2 . E2 D2 B1`,
    ...SCRAMBLE,
  },
};

const PURSUIT: Section = {
  name: 'pursuit',
  parts: {
    ...RUSH.parts,
    flute: `
      E5 - A5 - E5 - . | E5 - A5 - E5 - . | F5 - Bb5 - F5 - . | E5 - - - C5 - .
      F5 - A5 - D6 - . | E5 - G5 - C6 - . | D5 - F5 - Bb5 - . | G#5 - - - B5 - -`,
  },
};

const FLIGHT: Section = {
  name: 'flight',
  parts: {
    flute: `
      C6 - - - A5 B5 C6 | B5 - - - G5 A5 B5 | A5 - E5 - A5 B5 C6 | A5 - - - - . .
      C6 - - - A5 B5 C6 | D6 - - - B5 C6 D6 | E6 - B5 - G#5 A5 B5 | E5 - - - - . .`,
    strings: 'A3+F4 | B3+G4 | C4+A4 | - | C4+A4 | D4+B4 | E4+B4 | E4+G#4',
    harp: `
      F3 C4 F4 C4 A4 F4 C4 | G3 D4 G4 D4 B4 G4 D4 | A3 E4 A4 E4 C5 A4 E4  | %
      F3 C4 F4 C4 A4 F4 C4 | G3 D4 G4 D4 B4 G4 D4 | E3 B3 E4 B3 G#4 E4 B3 | %`,
    bass: `
      F2 . F2 . F2 C2 F2 | G2 . G2 . G2 D2 G2 | A2 . A2 . A2 E2 A2 | A2 . A2 . A2 E2 G2
      F2 . F2 . F2 C2 F2 | G2 . G2 . G2 D2 G2 | E2 . E2 . E2 B1 E2 | %`,
    ...SCRAMBLE,
  },
};

/** The bass creeps up by semitones, as the swarm closes in. */
const SPIRAL: Section = {
  name: 'spiral',
  parts: {
    marimba: `
      A4 C5 A4 E5 A4 C5 E5 | Bb4 D5 Bb4 F5 Bb4 D5 F5  | B4 D5 B4 F5 B4 D5 G#5 | C5 E5 C5 A5 C5 E5 A5
      C#5 E5 C#5 A5 C#5 E5 A5 | D5 F5 D5 A5 D5 F5 A5 | D#5 F#5 D#5 A5 D#5 A5 C6 | B5 G#5 E5 B5 G#5 E5 D5`,
    strings: 'A3+E4 | Bb3+F4 | B3+F4 | C4+A4 | C#4+A4 | D4+A4 | D#4+A4 | E4+G#4',
    bass: `
      A1 . A1 . A1 A2 A1     | Bb1 . Bb1 . Bb1 Bb2 Bb1 | B1 . B1 . B1 B2 B1      | C2 . C2 . C2 C3 C2
      C#2 . C#2 . C#2 C#3 C#2 | D2 . D2 . D2 D3 D2     | D#2 . D#2 . D#2 D#3 D#2 | E2 E2 E2 E2 E2 D2 B1`,
    ...SCRAMBLE,
    bongo: 'oo xo xoo | % | xo xo Xox | % | xx Xx Xxx | % | Xx Xx XxX | XX XX XXX',
  },
};

/** A minor in seven-eight time: every bar ends half a beat too soon. */
export const SWARM_TUNE: Tune = {
  beatsPerMinute: 196,
  beatsPerBar: 3.5,
  tracks: {
    flute: { instrument: FLUTE, stepsPerBar: 7, level: 0.085, pan: -0.15 },
    marimba: { instrument: MARIMBA, stepsPerBar: 7, level: 0.11, pan: 0.25 },
    harp: { instrument: HARP, stepsPerBar: 7, level: 0.058, pan: -0.45 },
    strings: { instrument: STRINGS, stepsPerBar: 1, level: 0.06, pan: -0.1 },
    bass: { instrument: BASS, stepsPerBar: 7, level: 0.11 },
    drum: { instrument: FRAME_DRUM, stepsPerBar: 7, level: 0.16, drum: true },
    bongo: { instrument: BONGO, stepsPerBar: 7, level: 0.12, pan: -0.25, drum: true },
    shaker: { instrument: SHAKER, stepsPerBar: 7, level: 0.19, pan: 0.5, drum: true },
  },
  sections: [RUSH, PURSUIT, FLIGHT, SPIRAL],
};
