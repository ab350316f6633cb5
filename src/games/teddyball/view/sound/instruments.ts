/** A nursery band: nearly everything in it is struck or plucked. */
import type { Instrument } from '../../../../kit/audio/sound.ts';
import { clack, knock } from './timbres.ts';

/** A steel tooth: a long pure tone after a glint that is out of tune with it. */
export const MUSIC_BOX: Instrument = [
  { wave: 'sine', level: 0.6, decay: 1.3 },
  { wave: 'sine', level: 0.18, harmonic: 2, decay: 0.6 },
  { wave: 'sine', level: 0.1, harmonic: 5.4, decay: 0.1 },
];

/** A xylophone's bars are cut so that the first overtone is a twelfth. */
export const XYLOPHONE: Instrument = [
  { wave: 'sine', level: 0.7, decay: 0.36 },
  { wave: 'sine', level: 0.3, harmonic: 3, decay: 0.12 },
];

/** The steel bars inside an old pinball cabinet. */
export const CHIME: Instrument = [
  { wave: 'sine', level: 0.6, decay: 0.7 },
  { wave: 'sine', level: 0.25, harmonic: 2.76, decay: 0.3 },
];

export const OCARINA: Instrument = [
  {
    wave: 'triangle',
    level: 0.45,
    attack: 0.035,
    hold: 'note',
    decay: 0.2,
    vibrato: { hz: 5, cents: 14 },
  },
];

export const KAZOO: Instrument = [
  {
    wave: 'sawtooth',
    level: 0.7,
    attack: 0.015,
    hold: 'note',
    decay: 0.07,
    filter: { type: 'bandpass', hz: 1100, resonance: 1.4 },
    vibrato: { hz: 7, cents: 20 },
  },
];

export const UKULELE: Instrument = [
  { wave: 'sawtooth', level: 0.3, decay: 0.45, filter: { type: 'lowpass', hz: 2600, toHz: 400 } },
];

/** A rubber band over a box. Its buzz carries the line on speakers too small for the root. */
export const RUBBER_BASS: Instrument = [
  { wave: 'sine', level: 0.55, attack: 0.006, hold: 0.06, decay: 0.7 },
  { wave: 'square', level: 0.2, decay: 0.45, filter: { type: 'lowpass', hz: 1100, toHz: 200 } },
];

export const TUB: Instrument = [knock(125, 0.22, { toHz: 50 })];

export const WOODBLOCK: Instrument = [knock(1050, 0.05, { level: 0.5 })];

export const TIN_DRUM: Instrument = [clack(3000, 0.13), knock(330, 0.07, { level: 0.35 })];

export const RATTLE: Instrument = [clack(6500, 0.06, { attack: 0.012, level: 0.6 })];
