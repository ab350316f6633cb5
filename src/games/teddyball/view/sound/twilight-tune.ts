import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { type Chord, follow } from './backing.ts';
import { MUSIC_BOX, OCARINA, RATTLE, RUBBER_BASS, TUB, UKULELE, WOODBLOCK } from './instruments.ts';

function waltz(chords: readonly Chord[]): Section['parts'] {
  return {
    bass: follow(chords, 'R . .'),
    ukulele: follow(chords, '. . l+m+h . m+h .'),
    tub: 'X..',
    clock: '.. x. o. | .. x. oo',
  };
}

function flowing(chords: readonly Chord[]): Section['parts'] {
  return {
    ...waltz(chords),
    bass: follow(chords, 'R . F'),
    ukulele: follow(chords, 'l m h m h m'),
    rattle: 'xo xo xo',
  };
}

/** A rise to a sigh, a step lower each time. */
const THEME = 'E5 - A5 - B5 - | C6 - - B5 A5 - | D5 - F5 - G5 - | A5 - - G5 F5 -';
const OPEN_END = 'C5 - F5 - G5 - | A5 - - G5 F5 - | E5 - G#5 - B5 - | E5 - - - . .';
const CLOSED_END = 'D5 - F5 - Bb5 - | G#5 - - B5 D6 - | C6 - - B5 A5 - | A5 - - - . .';
const OPEN_CHORDS: Chord[] = ['Am', 'Am', 'Dm', 'Dm', 'F', 'F', 'E7', 'E7'];
const CLOSED_CHORDS: Chord[] = ['Am', 'Am', 'Dm', 'Dm', 'Bb', 'E7', 'Am', 'Am'];

const LULLABY: Section = {
  name: 'lullaby',
  parts: {
    box: [THEME, OPEN_END, THEME, CLOSED_END].join('|'),
    ...waltz([...OPEN_CHORDS, ...CLOSED_CHORDS]),
  },
};

/** The major key comes out for a while, and goes in again. */
const MOONRISE: Section = {
  name: 'moonrise',
  parts: {
    ocarina: `
      A5 - - - F5 - | D5 - - F5 A5 - | B5 - - - G5 - | D5 - - - . .
      G5 - - - E5 - | C5 - - E5 G5 - | A5 - - - C6 - | A5 - - - . .
      F5 - - - A5 - | D6 - - C6 A5 - | C6 - - - A5 - | E5 - - - . .
      F5 - - G5 A5 - | Ab5 - - G5 F5 - | E5 - - - D5 - | B4 - - - . .`,
    ...flowing([
      'Dm',
      'Dm',
      'G',
      'G',
      'C',
      'C',
      'F',
      'F',
      'Dm',
      'Dm',
      'Am',
      'Am',
      'F',
      'Fm',
      'E7',
      'E7',
    ]),
  },
};

const SHADOW_CHORDS: Chord[] = ['Am', 'Bb', 'Am', 'Bb', 'Dm', 'F', 'E7', 'E7'];

/** Only the clock and something on the stairs. */
const SHADOWS: Section = {
  name: 'shadows',
  parts: {
    box: `
      E6 . . C6 . . | F6 . . D6 . . | E6 . C6 . A5 . | Bb5 . . . . .
      D6 . . A5 . . | C6 . . A5 . . | B5 . G#5 . E5 . | D5 . . B4 . .`,
    ocarina: follow(SHADOW_CHORDS, 'h - - - - .'),
    bass: follow(SHADOW_CHORDS, 'R F R'),
    tub: 'xo.',
    clock: 'x. o. o.',
  },
};

const DUET: Section = {
  name: 'duet',
  parts: {
    box: `${THEME}|${CLOSED_END}`,
    ocarina: `
      C5 - - - - - | E5 - - - C5 - | A4 - - - - - | F5 - - - D5 -
      Bb4 - - - D5 - | B4 - - - G#4 - | A4 - - - C5 - | E5 - - - . .`,
    ...flowing(CLOSED_CHORDS),
  },
};

/** A waltz in A minor, for the toy box after lights-out. */
export const TWILIGHT_TUNE: Tune = {
  beatsPerMinute: 126,
  beatsPerBar: 3,
  tracks: {
    box: { instrument: MUSIC_BOX, stepsPerBar: 6, level: 0.12, pan: 0.15 },
    ocarina: { instrument: OCARINA, stepsPerBar: 6, level: 0.09, pan: -0.2 },
    ukulele: { instrument: UKULELE, stepsPerBar: 6, level: 0.25, pan: 0.3 },
    bass: { instrument: RUBBER_BASS, stepsPerBar: 3, level: 0.16 },
    tub: { instrument: TUB, stepsPerBar: 3, level: 0.13, drum: true },
    clock: { instrument: WOODBLOCK, stepsPerBar: 6, level: 0.19, pan: -0.4, drum: true },
    rattle: { instrument: RATTLE, stepsPerBar: 6, level: 0.14, pan: 0.4, drum: true },
  },
  sections: [LULLABY, MOONRISE, SHADOWS, DUET],
};
