/** One oscillator or band of noise under an envelope. Times are in seconds. */
export interface Layer {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Peak amplitude, 0 to 1. */
  level: number;
  /** A fixed pitch. Without one, the layer follows the note being played. */
  hz?: number;
  /** The pitch reached by the end of the layer. */
  toHz?: number;
  /** A multiple of the note's pitch, for overtones and detuned doubles. */
  harmonic?: number;
  delay?: number;
  attack?: number;
  /** Time at full level; 'note' holds for as long as the written note. */
  hold?: number | 'note';
  decay: number;
  filter?: Filter;
  /** Wobbles the pitch of a tone, or the filter of a noise. */
  vibrato?: { hz: number; cents: number };
}

export interface Filter {
  type: 'lowpass' | 'highpass' | 'bandpass';
  hz: number;
  toHz?: number;
  resonance?: number;
}

/** Layers that sound together for each note or drum stroke. */
export type Instrument = readonly Layer[];

/** A short run of notes inside an effect, written like one bar of a tune. */
export interface Jingle {
  instrument: Instrument;
  notes: string;
  stepSeconds: number;
}

/** When every voice is busy, a sound takes the place of one of lower priority. */
export type Priority = 'low' | 'normal' | 'high';

export interface Sound {
  /** Scales the whole sound, to balance it against the others. */
  level: number;
  layers?: readonly Layer[];
  jingles?: readonly Jingle[];
  /** Repeats that come sooner than this many seconds are dropped. */
  minGap?: number;
  priority?: Priority;
  /** The most that each play strays in pitch. Jingles stay in tune unless this is set. */
  varyCents?: number;
}
