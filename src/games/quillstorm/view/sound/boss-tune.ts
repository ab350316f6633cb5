import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { BASS, BONGO, FLUTE, FRAME_DRUM, HORN, MARIMBA, SHAKER, STRINGS } from './instruments.ts';

// One bar of marimba for each chord, in a limping three, three and two.
const Dm = 'D4 A3 F4 D4 A3 F4 D4 A3';
const Eb = 'Eb4 Bb3 G4 Eb4 Bb3 G4 Eb4 Bb3';
const Bb = 'D4 Bb3 F4 D4 Bb3 F4 D4 Bb3';
const Gm = 'D4 Bb3 G4 D4 Bb3 G4 D4 Bb3';
const A = 'C#4 A3 E4 C#4 A3 G4 E4 C#4';

const STOMP = {
  drum: 'X... ..X. .... X...',
  bongo: '..o. X..o ..x. .oX. | ..o. X..o ..x. .oX. | ..o. X..o ..x. .oX. | ..o. X.xx X.xx XxXx',
  shaker: 'xo xo xo xx',
};

const STALK: Section = {
  name: 'stalk',
  parts: {
    marimba: `${Dm} | % | ${Eb} | ${A}`,
    strings: 'D3+A3 | - | Eb3+Bb3 | E3+A3',
    bass: 'D2 - . D2 - . Eb2 D2 | % | Eb2 - . Eb2 - . Bb1 Eb2 | A1 - . A1 - . C#2 E2',
    ...STOMP,
  },
};

const THREAT: Section = {
  name: 'threat',
  parts: {
    horn: `
      D4 - - F4 - - A4 - | G#4 A4 - - - - . .  | Eb4 - - G4 - - Bb4 -  | Bb4 A4 - - - - . .
      D5 - - A4 - - F4 - | F4 - - Bb4 - - D5 - | D5 - Bb4 - G4 - Bb4 - | A4 - - - C#5 - E5 -`,
    marimba: `${Dm} | % | ${Eb} | ${Dm} | % | ${Bb} | ${Gm} | ${A}`,
    bass: `
      D2 - . D2 - . A2 D2 | % | Eb2 - . Eb2 - . Bb2 Eb2 | D2 - . D2 - . Eb2 D2
      D2 - . D2 - . A2 D2 | Bb1 - . Bb1 - . F2 Bb1 | G2 - . G2 - . D2 G2 | A2 - . A2 - . E2 A1`,
    ...STOMP,
  },
};

const CHASE: Section = {
  name: 'chase',
  parts: {
    flute: `
      G5 - - Bb5 - A5 G5 - | A5 - - F5 - E5 D5 - | G5 - - Bb5 - A5 G5 -  | F5 - - - D5 - F5 -
      G5 - - Bb5 - C6 D6 - | D6 - - A5 - G5 F5 - | G5 - Eb5 - G5 - Bb5 - | A5 - - - C#6 - - .`,
    strings: 'Bb3+G4 | A3+F4 | Bb3+G4 | Bb3+F4 | Bb3+G4 | A3+F4 | Bb3+G4 | A3+E4',
    marimba: `${Gm} | ${Dm} | ${Eb} | ${Bb} | ${Gm} | ${Dm} | ${Eb} | ${A}`,
    bass: `
      G2 . G2 G2 . G2 D2 G2 | D2 . D2 D2 . D2 A2 D2 | Eb2 . Eb2 Eb2 . Eb2 G2 Eb2
      Bb1 . Bb1 Bb1 . Bb1 D2 F2
      G2 . G2 G2 . G2 D2 G2 | D2 . D2 D2 . D2 A2 D2 | Eb2 . Eb2 Eb2 . Eb2 G2 Bb2
      A2 . A2 A2 . G2 E2 C#2`,
    ...STOMP,
    drum: 'X... x.X. x... X.x.',
  },
};

/** The horn's theme again, with the flute crying in its pauses. */
const STAND: Section = {
  name: 'stand',
  parts: {
    ...THREAT.parts,
    flute: `
      D6 - - - - - . . | . . . A5 F5 A5 D6 . | Eb6 - - - - - . .  | . . . A5 F5 A5 D6 .
      F5 - - - A5 - - - | Bb5 - - - F5 - - - | G5 - - - Bb5 - - - | C#6 - - - A5 - - .`,
  },
};

/** D minor, with the chord a semitone above always leaning on it. */
export const BOSS_TUNE: Tune = {
  beatsPerMinute: 144,
  beatsPerBar: 4,
  tracks: {
    horn: { instrument: HORN, stepsPerBar: 8, level: 0.125, pan: -0.1 },
    flute: { instrument: FLUTE, stepsPerBar: 8, level: 0.09, pan: 0.2 },
    marimba: { instrument: MARIMBA, stepsPerBar: 8, level: 0.09, pan: 0.4 },
    strings: { instrument: STRINGS, stepsPerBar: 1, level: 0.06, pan: -0.4 },
    bass: { instrument: BASS, stepsPerBar: 8, level: 0.12 },
    drum: { instrument: FRAME_DRUM, stepsPerBar: 16, level: 0.19, drum: true },
    bongo: { instrument: BONGO, stepsPerBar: 16, level: 0.14, pan: -0.25, drum: true },
    shaker: { instrument: SHAKER, stepsPerBar: 8, level: 0.22, pan: 0.5, drum: true },
  },
  sections: [STALK, THREAT, CHASE, STAND],
};
