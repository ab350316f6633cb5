import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { BLIP, HAT, KICK, LEAD, SNARE, TRIANGLE_BASS } from './instruments.ts';

// One bar of icicles for each chord.
const Bm = 'B4 D5 F#5 B5 F#5 D5';
const G = 'B4 D5 G5 B5 G5 D5';
const Em = 'B4 E5 G5 B5 G5 E5';
const Fs = 'A#4 C#5 F#5 A#5 F#5 C#5';
const D = 'A4 D5 F#5 A5 F#5 D5';
const A = 'A4 C#5 E5 A5 E5 C#5';

const DRUMS = { kick: 'X.. ..x', snare: '... .x. | ..o .x.', hat: 'xoo' };

const FROST: Section = {
  name: 'frost',
  parts: {
    icicles: `${Bm} | % | ${G} | % | ${Em} | % | ${Fs} | %`,
    bass: 'B2 - F#2 | B2 - A2 | G2 - D3 | G2 - F#2 | E2 - B2 | E2 - G2 | F#2 - C#3 | F#2 - A#2',
    ...DRUMS,
  },
};

const SLEEPER: Section = {
  name: 'sleeper',
  parts: {
    ...FROST.parts,
    lead: `
      F#4 - - - B4 C#5 | D5 - - - C#5 B4 | D5 - - - G5 - | F#5 - D5 - B4 -
      E5 - - - G5 F#5  | E5 - B4 - G4 -  | A#4 - C#5 - E5 - | C#5 - - - - .`,
  },
};

const THAW: Section = {
  name: 'thaw',
  parts: {
    lead: `
      F#5 - - - A5 - | E5 - - - C#5 E5 | F#5 - B5 - A5 F#5 | G5 - - - - .
      G5 - - - B5 G5 | F#5 - D5 - B4 - | C#5 - F#5 - A#4 - | B4 - - - - .`,
    icicles: `${D} | ${A} | ${Bm} | ${G} | ${Em} | ${Bm} | ${Fs} | ${Bm}`,
    bass: 'D3 - A2 | A2 - E2 | B2 - F#2 | G2 - D3 | E2 - B2 | B2 - D3 | F#2 - F#2 | B2 - -',
    ...DRUMS,
  },
};

/** A waltz in B minor. */
export const VAULT_TUNE: Tune = {
  beatsPerMinute: 150,
  beatsPerBar: 3,
  tracks: {
    lead: { instrument: LEAD, stepsPerBar: 6, level: 0.1, pan: 0.1 },
    icicles: { instrument: BLIP, stepsPerBar: 6, level: 0.08, pan: -0.4 },
    bass: { instrument: TRIANGLE_BASS, stepsPerBar: 3, level: 0.12 },
    kick: { instrument: KICK, stepsPerBar: 6, level: 0.2, drum: true },
    snare: { instrument: SNARE, stepsPerBar: 6, level: 0.14, pan: 0.15, drum: true },
    hat: { instrument: HAT, stepsPerBar: 3, level: 0.15, pan: 0.35, drum: true },
  },
  sections: [FROST, SLEEPER, THAW, { ...SLEEPER, name: 'sleeper again' }],
};
