import { parsePart } from './notation.ts';
import type { Instrument } from './sound.ts';
import type { Note } from './synth.ts';

/** One player in the band. */
export interface Track {
  instrument: Instrument;
  stepsPerBar: number;
  level: number;
  /** -1 is left, 1 is right. */
  pan?: number;
  /** Its parts are drum grids, not note names. */
  drum?: boolean;
}

export interface Section {
  name: string;
  /** Notation by track name. A short part repeats to fill the section; an absent track rests. */
  parts: Record<string, string>;
}

/** A piece that plays its sections in order, for ever. */
export interface Tune {
  beatsPerMinute: number;
  beatsPerBar: number;
  tracks: Record<string, Track>;
  sections: readonly Section[];
}

export interface ScoreNote extends Note {
  track: Track;
}

/** One pass through a tune, with its notes in order of time. */
export interface Score {
  notes: ScoreNote[];
  seconds: number;
}

/** Reads a tune's notation. An error names the section, track and bar at fault. */
export function arrange(tune: Tune): Score {
  const score: Score = { notes: [], seconds: 0 };
  for (const section of tune.sections) appendSection(score, tune, section);
  if (score.notes.length === 0) throw new Error('A tune needs at least one note');
  score.notes.sort((first, second) => first.start - second.start);
  return score;
}

function appendSection(score: Score, tune: Tune, section: Section): void {
  const barSeconds = (60 / tune.beatsPerMinute) * tune.beatsPerBar;
  const parts = Object.entries(section.parts).map(([trackName, text]) => {
    const place = `Section "${section.name}", track "${trackName}"`;
    const track = tune.tracks[trackName];
    if (!track) throw new Error(`${place}: no such track`);
    const grid = { ...track, stepSeconds: barSeconds / track.stepsPerBar };
    return { place, track, ...parsePart(text, grid, place) };
  });

  const sectionBars = Math.max(0, ...parts.map((part) => part.bars));
  for (const { place, track, notes, bars } of parts) {
    if (sectionBars % bars !== 0) {
      throw new Error(`${place}: ${bars} bars do not repeat evenly in ${sectionBars}`);
    }
    for (let bar = 0; bar < sectionBars; bar += bars) {
      const offset = score.seconds + bar * barSeconds;
      for (const note of notes) score.notes.push({ ...note, track, start: offset + note.start });
    }
  }
  score.seconds += sectionBars * barSeconds;
}
