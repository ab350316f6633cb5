import type { Instrument } from '../../../../kit/audio/sound.ts';

/** A round tone with a little of its octave, and a puff of breath as the note speaks. */
export const FLUTE: Instrument = [
  {
    wave: 'triangle',
    level: 0.5,
    attack: 0.035,
    hold: 'note',
    decay: 0.16,
    vibrato: { hz: 5.2, cents: 10 },
  },
  { wave: 'sine', harmonic: 2, level: 0.09, attack: 0.06, hold: 'note', decay: 0.1 },
  {
    wave: 'noise',
    level: 0.14,
    attack: 0.015,
    decay: 0.14,
    filter: { type: 'bandpass', hz: 2400, resonance: 2 },
  },
];

/** The bright part of the pluck dies first, as on a gut string. */
export const HARP: Instrument = [
  { wave: 'triangle', level: 0.5, decay: 1 },
  { wave: 'sawtooth', level: 0.3, decay: 0.35, filter: { type: 'lowpass', hz: 1900 } },
];

/** A marimba's bars are carved so that their first overtone lies two octaves up. */
export const MARIMBA: Instrument = [
  { wave: 'sine', level: 0.7, decay: 0.7 },
  { wave: 'sine', harmonic: 4, level: 0.2, decay: 0.13 },
];

export const CHIME: Instrument = [
  { wave: 'sine', level: 0.5, decay: 0.9 },
  { wave: 'sine', harmonic: 2, level: 0.15, decay: 0.5 },
  { wave: 'sine', harmonic: 5.4, level: 0.04, decay: 0.15 },
];

export const HORN: Instrument = [
  {
    wave: 'sawtooth',
    level: 0.4,
    attack: 0.05,
    hold: 'note',
    decay: 0.25,
    filter: { type: 'lowpass', hz: 1300 },
  },
  { wave: 'triangle', harmonic: 1.004, level: 0.2, attack: 0.03, hold: 'note', decay: 0.25 },
];

export const STRINGS: Instrument = [
  {
    wave: 'sawtooth',
    level: 0.3,
    attack: 0.3,
    hold: 'note',
    decay: 0.6,
    filter: { type: 'lowpass', hz: 950 },
  },
];

/** The filtered layer carries the line on speakers too small for the fundamental. */
export const BASS: Instrument = [
  { wave: 'sine', level: 0.35, attack: 0.01, hold: 'note', decay: 0.12 },
  {
    wave: 'sawtooth',
    level: 0.45,
    attack: 0.006,
    decay: 0.55,
    filter: { type: 'lowpass', hz: 600 },
  },
];

export const FRAME_DRUM: Instrument = [
  { wave: 'sine', hz: 125, toHz: 45, level: 0.8, decay: 0.3 },
  { wave: 'noise', level: 0.6, decay: 0.06, filter: { type: 'lowpass', hz: 900 } },
];

export const BONGO: Instrument = [
  { wave: 'sine', hz: 310, toHz: 230, level: 0.55, decay: 0.15 },
  { wave: 'noise', level: 0.6, decay: 0.07, filter: { type: 'bandpass', hz: 1900 } },
];

export const SHAKER: Instrument = [
  {
    wave: 'noise',
    level: 0.5,
    attack: 0.012,
    decay: 0.08,
    filter: { type: 'bandpass', hz: 6500, resonance: 1.5 },
  },
];
