import type { Section, Tune } from '../../../../../kit/audio/tune.ts';
import {
  BASS,
  BONGO,
  FLUTE,
  FRAME_DRUM,
  HARP,
  HORN,
  SHAKER,
  STRINGS,
} from '../../sound/instruments.ts';

// One bar of harp for each chord: rain, in two falls of three.
const Em = 'B4 G4 E4 B4 G4 E4';
const C = 'C5 G4 E4 C5 G4 E4';
const D = 'A4 F#4 D4 A4 F#4 D4';
const Am = 'C5 A4 E4 C5 A4 E4';
const B = 'B4 F#4 D#4 B4 A4 F#4';
const F = 'C5 A4 F4 C5 A4 F4';
const G = 'B4 G4 D4 B4 G4 D4';

const GALLOP = {
  drum: 'X...x. X...x.',
  bongo: '..o... ..x.o. | ..o... ..x.o. | ..o... ..x.o. | ..x.xx X.xxXx',
  shaker: 'xoo xoo',
};

const GATHERING: Section = {
  name: 'gathering',
  parts: {
    harp: `${Em} | % | ${F} | ${Em} | % | ${C} | ${F} | ${B}`,
    strings: 'E3+B3 | - | F3+C4 | E3+B3 | G3+E4 | - | A3+F4 | B3+F#4',
    bass: `
      E2 - E2 E2 - E2 | % | F2 - F2 F2 - F2 | E2 - E2 E2 - B1
      E2 - E2 E2 - E2 | C2 - C2 C2 - C2 | F2 - F2 F2 - F2 | B1 - B1 B1 C#2 D#2`,
    ...GALLOP,
  },
};

const WINGS: Section = {
  name: 'wings',
  parts: {
    horn: `
      E4 - - B4 - - | B4 - A4 G4 - A4 | E4 - - C5 - - | B4 - A4 F#4 - .
      E4 - - B4 - - | C5 - D5 E5 - -  | F5 - E5 C5 - A4 | B4 - - - - .`,
    harp: `${Em} | % | ${C} | ${D} | ${Em} | ${Am} | ${F} | ${B}`,
    bass: `
      E2 - E2 E2 - B1 | E2 - E2 E2 - D2 | C2 - C2 C2 - G2 | D2 - D2 D2 - A1
      E2 - E2 E2 - B1 | A1 - A1 A2 - G2 | F2 - F2 F2 - C2 | B1 - B1 B1 - D#2`,
    ...GALLOP,
  },
};

/** The one glimpse of the major: clear sky, before the storm closes again. */
const EYE: Section = {
  name: 'eye',
  parts: {
    flute: `
      G5 - - E5 - G5 | A5 - - F#5 - A5 | B5 - - D6 - B5 | G5 - - - E5 G5
      C6 - - B5 - A5 | G5 - - E5 - G5  | F#5 - G5 A5 - B5 | D#6 - - B5 - .`,
    strings: 'C4+G4 | D4+A4 | D4+B4 | B3+G4 | C4+A4 | C4+G4 | B3+F#4 | -',
    harp: `${C} | ${D} | ${G} | ${Em} | ${Am} | ${C} | ${B} | %`,
    bass: `
      C2 - - G2 - - | D2 - - A2 - - | G2 - - D2 - - | E2 - - B1 - -
      A1 - - E2 - - | C2 - - G2 - - | B1 - B1 B1 - B1 | B1 B1 B1 B1 C#2 D#2`,
    ...GALLOP,
    drum: 'X..... x.....',
  },
};

/** The horn's theme again, with the flute as the lightning over it. */
const TEMPEST: Section = {
  name: 'tempest',
  parts: {
    ...WINGS.parts,
    flute: `
      E6 B5 G5 E5 . . | . . . E5 G5 B5 | E6 C6 G5 E5 . . | . . . F#5 A5 D6
      E6 B5 G5 E5 . . | A5 - B5 C6 - - | A5 - - F5 - C6  | B5 F#5 B5 D#6 - .`,
    strings: 'E3+B3 | - | E3+C4 | F#3+D4 | G3+E4 | A3+E4 | A3+F4 | B3+F#4',
    drum: 'X.x.x. X.x.xx',
  },
};

/** E minor, at a gallop in six-eight. */
export const STORM_TUNE: Tune = {
  beatsPerMinute: 116,
  beatsPerBar: 2,
  tracks: {
    horn: { instrument: HORN, stepsPerBar: 6, level: 0.125, pan: -0.1 },
    flute: { instrument: FLUTE, stepsPerBar: 6, level: 0.09, pan: 0.2 },
    harp: { instrument: HARP, stepsPerBar: 6, level: 0.085, pan: 0.4 },
    strings: { instrument: STRINGS, stepsPerBar: 1, level: 0.06, pan: -0.4 },
    bass: { instrument: BASS, stepsPerBar: 6, level: 0.12 },
    drum: { instrument: FRAME_DRUM, stepsPerBar: 12, level: 0.19, drum: true },
    bongo: { instrument: BONGO, stepsPerBar: 12, level: 0.14, pan: -0.25, drum: true },
    shaker: { instrument: SHAKER, stepsPerBar: 6, level: 0.2, pan: 0.5, drum: true },
  },
  sections: [GATHERING, WINGS, EYE, TEMPEST],
};
