import type { Section, Tune } from '../../../../kit/audio/tune.ts';
import { type Chord, follow } from './backing.ts';
import { CHIME, KAZOO, RUBBER_BASS, TIN_DRUM, TUB, UKULELE, XYLOPHONE } from './instruments.ts';

/** Three, three and two: a march with a limp. */
function march(chords: readonly Chord[]): Section['parts'] {
  return {
    bass: follow(chords, 'R . . R . . F R'),
    ukulele: follow(chords, '. l+h l+h . l+h l+h . m'),
    tub: 'X..x ..x.',
    drum: '..oo x... ..oo x.o. | % | % | x.oo x.oo xoxo XxXX',
  };
}

const WINDING: Section = {
  name: 'winding',
  parts: {
    xylophone: `
      A4 E5 A4 F5 A4 E5 D#5 E5 | % | Bb4 F5 Bb4 G5 Bb4 F5 E5 F5 | B4 E5 G#5 E5 B5 G#5 E5 D5`,
    ...march(['Am', 'Am', 'Bb', 'E7']),
  },
};

/** Two stamps and a sneer at the fifth. */
const THEME = `
  A4 . A4 E5 - - D#5 E5 | C5 - - A4 - - . . | Bb4 . Bb4 F5 - - E5 F5 | D5 - - Bb4 - - . .
  A4 . A4 E5 - - G#5 A5 | A5 - - F5 - - C5 D5 | E5 - - D5 - - B4 G#4 | E4 - - - . . . .`;

const STOMP: Section = {
  name: 'stomp',
  parts: { kazoo: THEME, ...march(['Am', 'Am', 'Bb', 'Bb', 'Am', 'F', 'E7', 'E7']) },
};

const CHASE_CHORDS: Chord[] = ['Dm', 'Am', 'Dm', 'Am', 'Bb', 'F', 'E7', 'E7'];

const CHASE: Section = {
  name: 'chase',
  parts: {
    xylophone: `
      D6 A5 F5 D6 A5 F5 E5 F5 | C6 A5 E5 C6 A5 E5 D#5 E5 | D6 A5 F5 D6 A5 F5 A5 D6 | E6 C6 A5 E6 C6 A5 G#5 A5
      F6 D6 Bb5 F6 D6 Bb5 A5 Bb5 | F6 C6 A5 F6 C6 A5 G#5 A5 | E6 B5 G#5 D6 B5 G#5 B5 G#5 | E5 . E5 E5 . . E6 .`,
    kazoo: follow(CHASE_CHORDS, 'h - - - - - m .'),
    ...march(CHASE_CHORDS),
    bass: follow(CHASE_CHORDS, 'R . F R . F R F'),
  },
};

const TANTRUM: Section = {
  name: 'tantrum',
  parts: {
    ...STOMP.parts,
    xylophone: THEME,
    chime: 'A5 . | E6 C6 | Bb5 . | F6 D6 | A5 . | F6 C6 | E6 B5 | G#5 E6',
    tub: 'X.xX .xXx',
  },
};

/** A minor, leaning on the semitone above: tin soldiers on the march. */
export const BOSS_TUNE: Tune = {
  beatsPerMinute: 156,
  beatsPerBar: 4,
  tracks: {
    kazoo: { instrument: KAZOO, stepsPerBar: 8, level: 0.12, pan: -0.1 },
    xylophone: { instrument: XYLOPHONE, stepsPerBar: 8, level: 0.11, pan: 0.25 },
    chime: { instrument: CHIME, stepsPerBar: 2, level: 0.06, pan: -0.4 },
    ukulele: { instrument: UKULELE, stepsPerBar: 8, level: 0.23, pan: 0.35 },
    bass: { instrument: RUBBER_BASS, stepsPerBar: 8, level: 0.14 },
    tub: { instrument: TUB, stepsPerBar: 8, level: 0.16, drum: true },
    drum: { instrument: TIN_DRUM, stepsPerBar: 16, level: 0.22, pan: -0.2, drum: true },
  },
  sections: [WINDING, STOMP, CHASE, TANTRUM],
};
