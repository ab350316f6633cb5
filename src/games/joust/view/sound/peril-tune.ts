import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { BLIP, BRASS, HAT, KICK, LEAD, SNARE, TRIANGLE_BASS } from './instruments.ts';

// One bar of bass for each chord.
const Gm = 'G2 G2 G3 G2 G2 G3 F#2 G2';
const Ab = 'Ab2 Ab2 Ab3 Ab2 Ab2 Ab3 G2 Ab2';
const Eb = 'Eb2 Eb2 Eb3 Eb2 Eb2 Eb3 D2 Eb2';
const Cm = 'C3 C3 G2 C3 C3 G2 Bb2 C3';
const D = 'D2 D2 D3 D2 F#2 A2 C3 D3';

const DRUMS = {
  kick: 'X..x X...',
  snare: '..X. ..X. | % | % | ..X. xxXX',
  hat: 'xxxx',
};

const CIRCLING: Section = {
  name: 'circling',
  parts: {
    brass: 'G3+D4 - | - . | Ab3+Eb4 - | G3+D4 . | G3+D4 - | Bb3+G4 - | Ab3+Eb4 - | A3+F#4 -',
    alarm: 'G5 . D5 G5 . D5 Ab5 G5',
    bass: `${Gm} | % | ${Ab} | ${Gm} | % | ${Eb} | ${Ab} | ${D}`,
    ...DRUMS,
  },
};

/** The tourney's call, turned minor. */
const PURSUIT: Section = {
  name: 'pursuit',
  parts: {
    lead: `
      G4 - D4 G4 Bb4 - D5 -  | C#5 D5 - - Bb4 - G4 . | Ab4 - Eb4 Ab4 C5 - Eb5 - | D5 - - - . D5 F5 F#5
      G5 - D5 G5 Bb5 - A5 G5 | G5 - Eb5 - Bb4 - Eb5 G5 | Ab5 - G5 - Eb5 - C5 -  | D5 - F#5 - A5 - - .`,
    bass: `${Gm} | % | ${Ab} | ${Gm} | % | ${Eb} | ${Ab} | ${D}`,
    ...DRUMS,
  },
};

const TALONS: Section = {
  name: 'talons',
  parts: {
    lead: `
      C6 - - G5 - Eb5 G5 C6 | Bb5 - - G5 - D5 G5 Bb5 | Ab5 - - Eb5 - C5 Eb5 Ab5 | G5 - F#5 G5 D5 - - .
      Eb5 G5 C6 - D6 - Eb6 - | D6 - Bb5 - G5 - Bb5 - | C6 - Ab5 - Eb5 - Ab5 -   | A5 - F#5 - D5 C5 Bb4 A4`,
    brass: 'C4+G4 - | Bb3+G4 - | C4+Ab4 - | Bb3+G4 - | C4+G4 - | D4+G4 - | Eb4+Ab4 - | D4+A4 -',
    bass: `${Cm} | ${Gm} | ${Ab} | ${Gm} | ${Cm} | ${Gm} | ${Ab} | ${D}`,
    ...DRUMS,
    kick: 'X.xx X..x',
  },
};

/** G minor, straight and fast where the tourney swings. */
export const PERIL_TUNE: Tune = {
  beatsPerMinute: 168,
  beatsPerBar: 4,
  tracks: {
    lead: { instrument: LEAD, stepsPerBar: 8, level: 0.1, pan: 0.1 },
    brass: { instrument: BRASS, stepsPerBar: 2, level: 0.07, pan: -0.3 },
    alarm: { instrument: BLIP, stepsPerBar: 8, level: 0.09, pan: 0.4 },
    bass: { instrument: TRIANGLE_BASS, stepsPerBar: 8, level: 0.125 },
    kick: { instrument: KICK, stepsPerBar: 8, level: 0.2, drum: true },
    snare: { instrument: SNARE, stepsPerBar: 8, level: 0.17, pan: -0.15, drum: true },
    hat: { instrument: HAT, stepsPerBar: 4, level: 0.15, pan: 0.35, drum: true },
  },
  sections: [CIRCLING, PURSUIT, TALONS],
};
