import type { Section, Tune } from '../../../../../kit/audio/tune.ts';
import {
  BASS,
  CHIME,
  FLUTE,
  FRAME_DRUM,
  HARP,
  HORN,
  SHAKER,
  STRINGS,
} from '../../sound/instruments.ts';

const SUNRISE: Section = {
  name: 'sunrise',
  parts: {
    flute: `
      D5 - A4 D5 E5 F#5 | A5 - - - F#5 - | G5 - B5 - A5 G5 | F#5 - - - D5 -
      B4 - D5 - F#5 - | G5 - - F#5 E5 D5 | E5 - A4 - C#5 E5 | D5 - - - - .`,
    harp: `
      D3 A3 D4 F#4 D4 A3 | % | G3 D4 G4 B4 G4 D4 | D3 A3 D4 F#4 D4 A3
      B2 F#3 B3 D4 B3 F#3 | G3 D4 G4 B4 G4 D4 | A2 E3 A3 C#4 A3 E3 | D3 A3 D4 F#4 A4 D5`,
    strings: 'A3+F#4 | - | B3+G4 | A3+F#4 | B3+F#4 | B3+G4 | A3+E4 | A3+F#4',
    bass: 'D2 - A2 | % | G2 - D2 | D2 - A2 | B1 - F#2 | G2 - D2 | A1 - E2 | D2 - -',
    drum: 'x..',
    shaker: '..o.oo',
  },
};

const FULL_DAY: Section = {
  name: 'full day',
  parts: {
    ...SUNRISE.parts,
    flute: `
      A5 - - D6 C#6 B5 | A5 - F#5 - A5 - | B5 - - D6 C#6 B5 | A5 - - - F#5 -
      F#5 - B5 - D6 - | E6 - D6 - B5 G5 | A5 - B5 - C#6 - | D6 - - - - .`,
    horn: 'D4 - F#4 | A4 - - | G4 - B4 | A4 - - | F#4 - D4 | G4 - - | E4 - A4 | F#4 - -',
    chime: 'D6 . . | . . A6 | G6 . . | . . F#6',
    drum: 'X.o',
  },
};

/** A waltz in D major, after a night in D minor. */
export const DAWN_TUNE: Tune = {
  beatsPerMinute: 108,
  beatsPerBar: 3,
  tracks: {
    flute: { instrument: FLUTE, stepsPerBar: 6, level: 0.12, pan: -0.15 },
    horn: { instrument: HORN, stepsPerBar: 3, level: 0.07, pan: 0.2 },
    chime: { instrument: CHIME, stepsPerBar: 3, level: 0.04, pan: 0.45 },
    harp: { instrument: HARP, stepsPerBar: 6, level: 0.09, pan: -0.4 },
    strings: { instrument: STRINGS, stepsPerBar: 1, level: 0.06, pan: 0.1 },
    bass: { instrument: BASS, stepsPerBar: 3, level: 0.1 },
    drum: { instrument: FRAME_DRUM, stepsPerBar: 3, level: 0.13, drum: true },
    shaker: { instrument: SHAKER, stepsPerBar: 6, level: 0.15, pan: 0.5, drum: true },
  },
  sections: [SUNRISE, FULL_DAY],
};
