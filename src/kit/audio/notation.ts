import type { Note } from './synth.ts';

const A4_HZ = 440;
const NOTE_NAME = /^([A-G])([#b]?)([0-8])$/;
/** A letter's place in this string is its distance in semitones from C. */
const LETTERS = 'C D EF G A B';
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1 };
const STROKE_LEVELS: Record<string, number> = { X: 1, x: 0.6, o: 0.3 };

/** How the text of a part is read. */
export interface Grid {
  stepsPerBar: number;
  stepSeconds: number;
  /** One character a step (X loud, x medium, o soft, . rest) instead of note names. */
  drum?: boolean;
}

export interface Part {
  notes: Note[];
  bars: number;
}

/** The pitch of a name such as A4, F#3 or Bb5, in equal temperament. */
export function noteHz(name: string): number {
  const [, letter, accidental = '', octave] = NOTE_NAME.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note such as C4, F#3 or Bb5`);
  const fromC = LETTERS.indexOf(letter) + (ACCIDENTALS[accidental] ?? 0);
  const fromA4 = fromC - LETTERS.indexOf('A') + 12 * (Number(octave) - 4);
  return A4_HZ * 2 ** (fromA4 / 12);
}

/**
 * Reads bars that are parted by `|` or line breaks. A step is a note (`F#4`), a chord
 * (`D4+F4+A4`), a hold (`-`) or a rest (`.`); a bar of just `%` repeats the one before.
 * `place` names the part in errors.
 */
export function parsePart(text: string, grid: Grid, place: string): Part {
  const bars = text
    .split(/[|\n]/)
    .map((bar) => bar.trim())
    .filter((bar) => bar !== '');
  if (bars.length === 0) throw new Error(`${place}: no bars`);

  const notes: Note[] = [];
  let steps: string[] = [];
  let ringing: Note[] = [];
  for (const [barIndex, bar] of bars.entries()) {
    try {
      if (bar !== '%') steps = splitBar(bar, grid);
      else if (barIndex === 0) throw new Error('"%" has no bar to repeat');

      for (const [stepIndex, step] of steps.entries()) {
        if (step === '-' && !grid.drum) {
          if (ringing.length === 0) throw new Error('"-" has no note to hold');
          for (const note of ringing) note.length += grid.stepSeconds;
        } else {
          ringing = readStep(step, barIndex * grid.stepsPerBar + stepIndex, grid);
          notes.push(...ringing);
        }
      }
    } catch (error) {
      throw new Error(`${place}, bar ${barIndex + 1}: ${(error as Error).message}`);
    }
  }
  return { notes, bars: bars.length };
}

/** Reads a run of notes of any length. */
export function parseRun(text: string, stepSeconds: number): Note[] {
  const stepsPerBar = text.trim().split(/\s+/).length;
  return parsePart(text, { stepsPerBar, stepSeconds }, `Jingle "${text}"`).notes;
}

function splitBar(bar: string, { stepsPerBar, drum }: Grid): string[] {
  const steps = drum ? [...bar.replace(/\s/g, '')] : bar.split(/\s+/);
  if (steps.length !== stepsPerBar) {
    throw new Error(`expected ${stepsPerBar} steps, found ${steps.length}`);
  }
  return steps;
}

function readStep(step: string, index: number, { stepSeconds, drum }: Grid): Note[] {
  if (step === '.') return [];
  const timing = { start: index * stepSeconds, length: stepSeconds };
  if (!drum) return step.split('+').map((name) => ({ ...timing, hz: noteHz(name), level: 1 }));
  const level = STROKE_LEVELS[step];
  if (!level) throw new Error(`"${step}" is not a drum stroke (X, x, o or .)`);
  return [{ ...timing, hz: A4_HZ, level }];
}
