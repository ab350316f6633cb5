import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { BLIP, BRASS, HAT, KICK, LEAD, SNARE, TRIANGLE_BASS } from './instruments.ts';

/** As long as the flight to the eclipse, under the win's own fanfare. */
const BREAKING: Section = {
  name: 'breaking',
  parts: {
    brass: 'Eb4+G4 F4+A4 | G4+B4 F#4+A4',
    harp: 'Eb4 G4 Bb4 Eb5 F4 A4 C5 F5 | G4 B4 D5 G5 A4 D5 F#5 A5',
    bass: 'Eb2 - F2 - | G2 - D2 D3',
    kick: 'X... X...',
    snare: '.... .... | oooo xxXX',
  },
};

/** The tourney's call, slow and broad. */
const MORNING: Section = {
  name: 'morning',
  parts: {
    lead: `
      G4 - D5 - G5 - - A5 | B5 - - - A5 - G5 - | E5 - G5 - C6 - - B5 | A5 - - - - . D5 D5
      G5 - B5 - D6 - - B5 | C6 - - - G5 - E5 - | D5 - G5 - A5 - F#5 - | G5 - - - - - - .`,
    brass: 'B3+D4 - | B3+E4 - | C4+E4 - | A3+F#4 - | B3+G4 - | C4+G4 - | B3+G4 A3+F#4 | B3+G4 -',
    harp: `
      G4 B4 D5 B4 G4 B4 D5 B4 | E4 G4 B4 G4 E4 G4 B4 G4 | E4 G4 C5 G4 E4 G4 C5 G4 | F#4 A4 D5 A4 F#4 A4 D5 A4
      G4 B4 D5 B4 G4 B4 D5 B4 | E4 G4 C5 G4 E4 G4 C5 G4 | G4 B4 D5 B4 F#4 A4 D5 A4 | G4 B4 D5 G5 B5 G5 D5 B4`,
    bass: 'G2 - D3 G2 | E2 - B2 E2 | C3 - G2 C3 | D2 - A2 D3 | G2 - D3 B2 | C3 - G2 C3 | D3 - D2 - | G2 - - -',
    kick: 'X... x...',
    snare: '..x. ..x.',
    hat: 'xoxo',
  },
};

/** The finale's, in G major. */
export const DAWN_TUNE: Tune = {
  beatsPerMinute: 112,
  beatsPerBar: 4,
  tracks: {
    lead: { instrument: LEAD, stepsPerBar: 8, level: 0.1, pan: 0.1 },
    brass: { instrument: BRASS, stepsPerBar: 2, level: 0.07, pan: -0.3 },
    harp: { instrument: BLIP, stepsPerBar: 8, level: 0.08, pan: 0.4 },
    bass: { instrument: TRIANGLE_BASS, stepsPerBar: 4, level: 0.11 },
    kick: { instrument: KICK, stepsPerBar: 8, level: 0.18, drum: true },
    snare: { instrument: SNARE, stepsPerBar: 8, level: 0.15, pan: -0.15, drum: true },
    hat: { instrument: HAT, stepsPerBar: 4, level: 0.13, pan: 0.35, drum: true },
  },
  sections: [BREAKING, MORNING],
};
