/** Writes the accompaniment out from a run of chords. */

/** Root and fifth for the bass, then three close notes for the strings, from low to high. */
const CHORDS = {
  C: 'C3 G2 G3 C4 E4',
  C7: 'C3 G2 Bb3 C4 E4',
  Dm: 'D3 A2 A3 D4 F4',
  D7: 'D3 A2 A3 C4 F#4',
  Em: 'E2 B2 G3 B3 E4',
  E7: 'E2 B2 G#3 D4 E4',
  F: 'F2 C3 A3 C4 F4',
  Fm: 'F2 C3 Ab3 C4 F4',
  G: 'G2 D3 G3 B3 D4',
  G7: 'G2 D3 B3 D4 F4',
  Am: 'A2 E2 A3 C4 E4',
  A7: 'A2 E2 G3 C#4 E4',
  Bb: 'Bb2 F2 Bb3 D4 F4',
};

export type Chord = keyof typeof CHORDS;

const PLACES = 'RFlmh';

/**
 * Plays a one-bar figure on each chord. In a figure, R and F stand for the bass's root and fifth,
 * and l, m and h for the chord's low, middle and high notes.
 */
export function follow(chords: readonly Chord[], figure: string): string {
  const bars = chords.map((chord) => {
    const notes = CHORDS[chord].split(' ');
    return figure.replace(/[RFlmh]/g, (place) => notes[PLACES.indexOf(place)] ?? place);
  });
  return bars.join('|');
}
