/** The voices of an old sound chip: squares, a triangle and noise. */
import type { Instrument } from '../../../../kit/audio/sound.ts';

/** The filter takes the edge off the square, which would tire the ear in a long run. */
export const LEAD: Instrument = [
  {
    wave: 'square',
    level: 0.3,
    attack: 0.008,
    hold: 'note',
    decay: 0.09,
    filter: { type: 'lowpass', hz: 3200 },
    vibrato: { hz: 6, cents: 12 },
  },
];

export const BRASS: Instrument = [
  {
    wave: 'sawtooth',
    level: 0.42,
    attack: 0.02,
    hold: 'note',
    decay: 0.12,
    filter: { type: 'lowpass', hz: 2000 },
  },
];

export const BLIP: Instrument = [{ wave: 'square', level: 0.3, decay: 0.2 }];

export const TRIANGLE_BASS: Instrument = [
  { wave: 'triangle', level: 0.6, attack: 0.004, hold: 'note', decay: 0.05 },
];

export const KICK: Instrument = [{ wave: 'triangle', hz: 170, toHz: 40, level: 0.9, decay: 0.18 }];

export const SNARE: Instrument = [
  { wave: 'noise', level: 0.9, decay: 0.15, filter: { type: 'bandpass', hz: 2300 } },
];

export const HAT: Instrument = [
  { wave: 'noise', level: 0.4, decay: 0.04, filter: { type: 'highpass', hz: 6000 } },
];
