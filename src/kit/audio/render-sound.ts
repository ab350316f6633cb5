import { FRAME_MS, pause } from '../pause.ts';
import { parseRun } from './notation.ts';
import type { Instrument, Sound } from './sound.ts';
import { type Note, noteEnd, playNote, SAMPLE_RATE } from './synth.ts';

/** An effect's own layers are played as one note. They are expected to fix their own pitch. */
const SINGLE_STROKE: Note = { start: 0, length: 0, hz: 440, level: 1 };

/** A long jingle's nodes take most of a frame to make, so they are made over several. */
const STROKES_AT_ONCE = 6;

/** Synthesises an effect into a mono buffer, on the browser's audio thread. */
export async function renderSound(sound: Sound): Promise<AudioBuffer> {
  const strokes: { instrument: Instrument; note: Note }[] = [
    { instrument: sound.layers ?? [], note: SINGLE_STROKE },
    ...(sound.jingles ?? []).flatMap(({ instrument, notes, stepSeconds }) =>
      parseRun(notes, stepSeconds).map((note) => ({ instrument, note })),
    ),
  ];
  const seconds = Math.max(...strokes.map(({ instrument, note }) => noteEnd(instrument, note)));
  if (seconds <= 0) throw new Error('A sound needs a layer or a jingle');

  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const output = new GainNode(context, { gain: sound.level });
  output.connect(context.destination);
  for (const [index, { instrument, note }] of strokes.entries()) {
    if (index > 0 && index % STROKES_AT_ONCE === 0) await pause(FRAME_MS);
    playNote(output, instrument, note);
  }
  return context.startRendering();
}
