import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { BLIP, BRASS, HAT, KICK, LEAD, SNARE, TRIANGLE_BASS } from './instruments.ts';

// A bar is four beats of three steps, so the long-short pairs gallop.
function gallop(root: string, fifth: string): string {
  return `${root} . ${root} ${fifth} . ${root} ${root} . ${root} ${fifth} . ${fifth}`;
}

const BASS = {
  G: gallop('G2', 'D3'),
  F: gallop('F2', 'C3'),
  C: gallop('C3', 'G2'),
  D: gallop('D3', 'A2'),
  Em: gallop('E2', 'B2'),
  Am: gallop('A2', 'E3'),
  Eb: gallop('Eb2', 'Bb2'),
};

const RIPPLE = {
  G: 'G4 B4 D5 G5 D5 B4',
  F: 'F4 A4 C5 F5 C5 A4',
  C: 'G4 C5 E5 G5 E5 C5',
  D: 'F#4 A4 D5 F#5 D5 A4',
  Em: 'E4 G4 B4 E5 B4 G4',
  Am: 'E4 A4 C5 E5 C5 A4',
  Eb: 'Eb4 G4 Bb4 Eb5 Bb4 G4',
};

type Chord = keyof typeof BASS;

/** The bass, ripple and drums under a run of chords, one to a bar. */
function backing(chords: readonly Chord[]): Section['parts'] {
  return {
    bass: chords.map((chord) => BASS[chord]).join('|'),
    ripple: chords.map((chord) => RIPPLE[chord]).join('|'),
    kick: 'X.. ... X.x ...',
    snare: '... X.. ... X.. | % | % | ... X.o x.o Xxx',
    hat: 'xoxo',
  };
}

const CALL: Section = {
  name: 'call',
  parts: {
    lead: `
      G4 - D4 G4 - B4 D5 - - - - .   | C5 - A4 F4 - A4 C5 - - F5 - -
      E5 - - C5 - E5 G5 - - E5 - C5  | D5 - - - - - . . . D4 E4 F#4
      G4 - D4 G4 - B4 D5 - - G5 - -  | A5 - G5 F5 - C5 A4 - - C5 - F5
      E5 - G5 E5 - C5 A4 - B4 C5 - E5 | D5 - - F#5 - - A5 - - - - .`,
    ...backing(['G', 'F', 'C', 'G', 'G', 'F', 'C', 'D']),
  },
};

const ANSWER: Section = {
  name: 'answer',
  parts: {
    lead: `
      B5 - - G5 - D5 G5 - - B5 - .   | A5 - - F5 - C5 F5 - - A5 - .
      G5 - E5 C5 - E5 G5 - A5 G5 - E5 | D5 - - B4 - - G4 - - . . G4
      A4 - C5 E5 - - A5 - G5 E5 - C5 | E5 - - G5 - - C6 - B5 A5 - G5
      F#5 - - D5 - F#5 A5 - G5 F#5 - A5 | G5 - - - - - - - - . . .`,
    brass: `
      D4 - B3 D4 | C4 - A3 C4 | E4 - C4 E4 | D4 - B3 -
      C4 - E4 -  | E4 - G4 -  | F#4 - D4 C4 | B3 D4 G4 .`,
    ...backing(['G', 'F', 'C', 'G', 'Am', 'C', 'D', 'G']),
  },
};

/** The drums thin out and the brass takes the tune, for a breath between charges. */
const GLIDE: Section = {
  name: 'glide',
  parts: {
    brass: `
      E4 - G4 B4 | C5 - B4 G4 | B4 - - D4 | F#4 - A4 .
      E4 - G4 B4 | E5 - D5 C5 | Bb4 - G4 Eb5 | D5 - - .`,
    ...backing(['Em', 'C', 'G', 'D', 'Em', 'Am', 'Eb', 'D']),
    snare: '... ... o.. ... | % | % | % | % | % | ... x.. ... x.. | x.o x.o xox XXX',
  },
};

const CHARGE: Section = {
  name: 'charge',
  parts: {
    lead: `
      G5 . G5 G5 - D5 G5 - B5 D6 - -  | C6 - A5 F5 - A5 C6 - - A5 - .
      G5 . G5 G5 - E5 G5 - C6 E6 - -  | D6 - - B5 - G5 D5 - - . . D5
      Eb5 - G5 Bb5 - - Bb5 - G5 Eb5 - . | F5 - A5 C6 - - C6 - A5 F5 - A5
      G5 - - D5 - G5 B5 - - G5 - B5   | A5 - - F#5 - - D5 - - . . .`,
    brass: `
      B3+D4 - - . | A3+C4 - - . | C4+E4 - - . | B3+D4 - - .
      Bb3+Eb4 - G4 - | C4+F4 - A4 - | D4+G4 - B4 - | D4+F#4 - - .`,
    ...backing(['G', 'F', 'C', 'G', 'Eb', 'F', 'G', 'D']),
  },
};

/** G major at a gallop, with the flat seventh of an old fanfare. */
export const TOURNEY_TUNE: Tune = {
  beatsPerMinute: 138,
  beatsPerBar: 4,
  tracks: {
    lead: { instrument: LEAD, stepsPerBar: 12, level: 0.1, pan: 0.1 },
    brass: { instrument: BRASS, stepsPerBar: 4, level: 0.09, pan: -0.3 },
    ripple: { instrument: BLIP, stepsPerBar: 6, level: 0.06, pan: 0.45 },
    bass: { instrument: TRIANGLE_BASS, stepsPerBar: 12, level: 0.14 },
    kick: { instrument: KICK, stepsPerBar: 12, level: 0.2, drum: true },
    snare: { instrument: SNARE, stepsPerBar: 12, level: 0.16, pan: -0.15, drum: true },
    hat: { instrument: HAT, stepsPerBar: 4, level: 0.14, pan: 0.35, drum: true },
  },
  sections: [CALL, ANSWER, GLIDE, CHARGE],
};
