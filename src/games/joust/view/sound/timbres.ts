import type { Layer } from '../../../../kit/audio/sound.ts';

/** A slide from one pitch to another under an envelope. */
type Slide = Omit<Layer, 'wave' | 'filter' | 'hz' | 'toHz'>;

export function beep(hz: number, toHz: number, slide: Slide): Layer {
  return { wave: 'square', hz, toHz, filter: { type: 'lowpass', hz: 4200 }, ...slide };
}

export function thud(hz: number, toHz: number, slide: Slide): Layer {
  return { wave: 'triangle', hz, toHz, ...slide };
}

export function hiss(hz: number, toHz: number, slide: Slide): Layer {
  return { wave: 'noise', filter: { type: 'bandpass', hz, toHz, resonance: 1.2 }, ...slide };
}

export function rumble(hz: number, toHz: number, slide: Slide): Layer {
  return { wave: 'noise', filter: { type: 'lowpass', hz, toHz }, ...slide };
}

/** A monster's voice. */
export function rasp(hz: number, toHz: number, slide: Slide): Layer {
  return { wave: 'sawtooth', hz, toHz, vibrato: { hz: 38, cents: 220 }, ...slide };
}
