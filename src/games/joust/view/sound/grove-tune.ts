import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { BLIP, HAT, KICK, LEAD, SNARE, TRIANGLE_BASS } from './instruments.ts';

// One bar of bass for each chord.
const Em = 'E2 . E3 . B2 . D3 E3';
const A = 'A2 . A2 . E3 . C#3 A2';
const G = 'G2 . G2 . D3 . B2 G2';
const D = 'D2 . D3 . A2 . F#2 D2';
const C = 'C3 . C3 . G2 . E3 C3';
const B = 'B2 . B2 . F#2 . D#3 B2';

const DRUMS = { kick: 'X..x ..x.', snare: '..x. ...o | ..x. ..xo', hat: 'oxox' };

const SPORES: Section = {
  name: 'spores',
  parts: {
    drips:
      'E5 . B5 . G5 . . B4 | . E5 . A5 C#6 . A5 . | E5 . B5 . G5 . . B4 | . D5 . F#5 A5 . F#5 .',
    bass: `${Em} | ${A} | ${Em} | ${D}`,
    ...DRUMS,
  },
};

const TIPTOE: Section = {
  name: 'tiptoe',
  parts: {
    lead: `
      E4 . G4 A4 B4 - . E5 | C#5 - A4 . E4 - . . | E4 . G4 A4 B4 - D5 B4 | A4 - F#4 . D4 - . .
      G4 . B4 C#5 D5 - . G5 | E5 - C#5 . A4 - B4 C#5 | D5 - A4 . F#4 - G4 A4 | E4 - - - . . . .`,
    drips: '. . . . . . B5 .',
    bass: `${Em} | ${A} | ${Em} | ${D} | ${G} | ${A} | ${D} | ${Em}`,
    ...DRUMS,
  },
};

const CANOPY: Section = {
  name: 'canopy',
  parts: {
    lead: `
      G5 - - E5 - C5 E5 G5 | F#5 - - D5 - A4 D5 F#5 | G5 - B5 - A5 G5 D5 - | E5 - - - B4 - - .
      C5 E5 G5 - A5 - G5 E5 | F#5 - A5 - D5 - E5 F#5 | D#5 - F#5 - B5 - A5 - | F#5 - D#5 - B4 - - .`,
    bass: `${C} | ${D} | ${G} | ${Em} | ${C} | ${D} | ${B} | %`,
    ...DRUMS,
  },
};

/** E Dorian, light on its feet. */
export const GROVE_TUNE: Tune = {
  beatsPerMinute: 132,
  beatsPerBar: 4,
  tracks: {
    lead: { instrument: LEAD, stepsPerBar: 8, level: 0.1, pan: 0.1 },
    drips: { instrument: BLIP, stepsPerBar: 8, level: 0.11, pan: -0.4 },
    bass: { instrument: TRIANGLE_BASS, stepsPerBar: 8, level: 0.15 },
    kick: { instrument: KICK, stepsPerBar: 8, level: 0.2, drum: true },
    snare: { instrument: SNARE, stepsPerBar: 8, level: 0.15, pan: -0.15, drum: true },
    hat: { instrument: HAT, stepsPerBar: 4, level: 0.15, pan: 0.35, drum: true },
  },
  sections: [SPORES, TIPTOE, CANOPY, { ...TIPTOE, name: 'tiptoe again' }],
};
