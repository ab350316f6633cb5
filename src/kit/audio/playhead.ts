import type { Score, ScoreNote } from './tune.ts';

/** Is given a note, and the time at which its pass through the score began. */
type NoteVisitor = (note: ScoreNote, passStart: number) => void;

/** Visits, once each, the notes that begin before `until`. */
export type Playhead = (now: number, until: number, visit: NoteVisitor) => void;

/** Walks a looping score. Notes already past are skipped, so a stall never ends in a burst. */
export function createPlayhead(score: Score, start: number): Playhead {
  let index = 0;
  let passStart = start;
  return (now, until, visit): void => {
    let note = score.notes[index];
    while (note && passStart + note.start < until) {
      if (passStart + note.start >= now) visit(note, passStart);
      index = (index + 1) % score.notes.length;
      if (index === 0) passStart += score.seconds;
      note = score.notes[index];
    }
  };
}
