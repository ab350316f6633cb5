import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { BASS, BONGO, FLUTE, FRAME_DRUM, HARP, MARIMBA, SHAKER, STRINGS } from './instruments.ts';

// One bar of harp for each chord.
const Dm = 'D3 A3 D4 F4 D4 A3';
const C = 'C3 G3 C4 E4 C4 G3';
const G = 'G3 B3 D4 G4 D4 B3';
const Gm = 'G3 Bb3 D4 G4 D4 Bb3';
const Am = 'E3 A3 C4 E4 C4 A3';
const A = 'E3 A3 C#4 E4 C#4 A3';
const Bb = 'F3 Bb3 D4 F4 D4 Bb3';
const F = 'F3 A3 C4 F4 C4 A3';

const TROT = {
  drum: 'X.. x.. | X.. x.o',
  bongo: '..o X.o | ..o X.. | ..o X.o | .ox Xxx',
  shaker: 'xoo xoo',
};

const GALLOP = {
  drum: 'X.o X..',
  bongo: '.ox X.x | ..x X.o | .ox X.x | xox XxX',
  shaker: 'Xox Xox',
};

const SETTING_OUT: Section = {
  name: 'setting out',
  parts: {
    harp: `${Dm} | % | ${Bb} | ${C}`,
    marimba: 'D5 . A4 D5 . . | . . . . . . | D5 . Bb4 D5 . . | E5 . . C5 . A4',
    bass: 'D2 - - . . A2 | D2 - - . . D2 | Bb1 - - . . F2 | C2 - . G2 - C2',
    ...TROT,
  },
};

const CALL: Section = {
  name: 'call',
  parts: {
    flute: `
      D5 - A4 D5 E5 F5 | A5 - - G5 - F5 | E5 - C5 E5 F5 G5 | E5 - - C5 - .
      D5 - B4 D5 E5 G5 | B5 - - A5 - G5 | A5 - E5 C5 - D5  | E5 - - - . .`,
    harp: `${Dm} | % | ${C} | % | ${G} | % | ${Am} | %`,
    bass: `
      D2 - . A2 - D2 | D2 - . A2 - D2 | C2 - . G2 - C2 | C2 - . E2 - F2
      G2 - . D2 - G2 | G2 - . D2 - G2 | A2 - . E2 - A2 | A2 - G2 E2 - C2`,
    ...TROT,
  },
};

const ANSWER: Section = {
  name: 'answer',
  parts: {
    flute: `
      D5 - A4 D5 E5 F5 | A5 - - G5 - F5  | E5 - C5 E5 F5 G5 | C6 - - G5 - .
      Bb5 - A5 F5 - D5 | G5 - F5 E5 - C5 | D5 - - - - -     | - - . . . .`,
    marimba: `
      . . . . . . | . . . . . . | . . . . . .     | . . . . . .
      . . . . . . | . . . . . . | . . F4 A4 D5 F5 | A5 . F5 D5 E5 F5`,
    harp: `${Dm} | % | ${C} | % | ${Bb} | ${C} | ${Dm} | %`,
    bass: `
      D2 - . A2 - D2   | D2 - . A2 - D2 | C2 - . G2 - C2 | C2 - . G2 - C2
      Bb1 - . F2 - Bb1 | C2 - . G2 - C2 | D2 - . A2 - F2 | D2 - . D2 - E2`,
    ...TROT,
  },
};

/** The tune opens out into F major, over long chords. */
const RIDGE: Section = {
  name: 'ridge',
  parts: {
    flute: `
      A5 - - C6 - -    | G5 - - - E5 G5  | F5 - - A5 - -     | E5 - - - C5 E5
      D5 - F5 Bb5 - A5 | A5 - F5 C5 - F5 | G5 - A5 Bb5 A5 G5 | G5 - - - . .
      A5 - - C6 - -    | G5 - - - E5 G5  | F5 - - A5 - -     | E5 - - - C5 E5
      D5 - F5 Bb5 - C6 | D6 - - Bb5 - G5 | A5 - - E5 - G5    | A5 - - - . .`,
    strings: `
      A3+F4+C5 | G3+E4+C5 | A3+F4+D5 | A3+E4+C5 | Bb3+F4+D5 | A3+F4+C5  | Bb3+G4+D5 | C4+G4+E5
      A3+F4+C5 | G3+E4+C5 | A3+F4+D5 | A3+E4+C5 | Bb3+F4+D5 | Bb3+G4+D5 | A3+E4+C#5 | -`,
    harp: `
      ${F} | ${C} | ${Dm} | ${Am} | ${Bb} | ${F}  | ${Gm} | ${C}
      ${F} | ${C} | ${Dm} | ${Am} | ${Bb} | ${Gm} | ${A}  | %`,
    bass: `
      F2 - F2 C3 - F2    | E2 - E2 G2 - E2 | D2 - D2 A2 - D2 | C2 - C2 E2 - A2
      Bb2 - Bb2 F2 - Bb2 | A2 - A2 F2 - A2 | G2 - G2 D2 - G2 | C2 - C2 D2 - E2
      F2 - F2 C3 - F2    | E2 - E2 G2 - E2 | D2 - D2 A2 - D2 | C2 - C2 E2 - A2
      Bb2 - Bb2 F2 - A2  | G2 - G2 D2 - G2 | A2 - A2 E2 - A2 | A2 - . E2 - C#2`,
    ...GALLOP,
  },
};

/** The flute rests, the drums thin out, and the marimba has the tune. */
const GLADE: Section = {
  name: 'glade',
  parts: {
    marimba: `
      F5 . D5 . Bb4 . | F5 G5 F5 D5 . . | E5 . C5 . A4 .  | E5 G5 E5 C5 . .
      D5 . Bb4 . G4 . | D5 F5 D5 Bb4 . . | A4 . C#5 . E5 . | G5 . E5 C#5 . .`,
    strings: 'Bb3+D4+F4 | - | A3+C4+E4 | - | G3+Bb3+D4 | - | A3+C#4+E4 | -',
    bass: `
      Bb1 - - - - . | Bb1 - - F2 - . | A1 - - - - . | A1 - - E2 - .
      G2 - - - - .  | G2 - - D2 - .  | A1 - - - - . | A1 - - E2 - .`,
    drum: 'x.. ... | x.. ..o',
    shaker: 'o.o .o.',
  },
};

const GLADE_DUET: Section = {
  name: 'glade duet',
  parts: {
    ...GLADE.parts,
    flute: `
      D5 - - - - -  | F5 - - Bb5 - - | A5 - - - - - | - - - E5 - -
      G5 - - - - -  | Bb5 - - G5 - - | E5 - - - - - | - - - . . .`,
    harp: `${Bb} | % | ${Am} | % | ${Gm} | % | ${A} | %`,
    bongo: '... o.. | ... o.o | ... x.. | ..o x.o | ..o x.o | ..o x.x | oox oox | xxx XXX',
  },
};

/** The same section, with the whole band behind it. */
function fullBand({ name, parts }: Section, strings: string): Section {
  return { name: `${name}, full band`, parts: { ...parts, ...GALLOP, strings } };
}

/** A jig in D Dorian. */
export const FOREST_TUNE: Tune = {
  beatsPerMinute: 108,
  beatsPerBar: 2,
  tracks: {
    flute: { instrument: FLUTE, stepsPerBar: 6, level: 0.1, pan: 0.1 },
    marimba: { instrument: MARIMBA, stepsPerBar: 6, level: 0.14, pan: 0.3 },
    harp: { instrument: HARP, stepsPerBar: 6, level: 0.072, pan: -0.4 },
    strings: { instrument: STRINGS, stepsPerBar: 1, level: 0.055, pan: -0.1 },
    bass: { instrument: BASS, stepsPerBar: 6, level: 0.105 },
    drum: { instrument: FRAME_DRUM, stepsPerBar: 6, level: 0.16, drum: true },
    bongo: { instrument: BONGO, stepsPerBar: 6, level: 0.13, pan: -0.25, drum: true },
    shaker: { instrument: SHAKER, stepsPerBar: 6, level: 0.2, pan: 0.5, drum: true },
  },
  sections: [
    SETTING_OUT,
    CALL,
    ANSWER,
    RIDGE,
    GLADE,
    GLADE_DUET,
    fullBand(CALL, 'A3+F4 | - | G3+E4 | - | B3+G4 | - | C4+A4 | -'),
    fullBand(ANSWER, 'A3+F4 | - | G3+E4 | - | Bb3+F4 | C4+G4 | A3+F4 | -'),
  ],
};
