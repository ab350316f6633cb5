/** What the toys are made of. Each is one layer of an effect; times are in seconds. */
import type { Instrument, Jingle, Layer } from '../../../../kit/audio/sound.ts';

type Shaping = Partial<Layer>;

/** Hollow wood, whose pitch sags a little as it dies. */
export function knock(hz: number, decay: number, shaping?: Shaping): Layer {
  return { wave: 'sine', level: 1, hz, toHz: hz * 0.8, decay, ...shaping };
}

/** One partial of struck metal. */
export function ring(hz: number, decay: number, shaping?: Shaping): Layer {
  return { wave: 'sine', level: 0.5, hz, decay, ...shaping };
}

/** The first instant of two hard things meeting. */
export function clack(hz: number, decay: number, shaping?: Shaping): Layer {
  return { wave: 'noise', level: 1, decay, filter: { type: 'bandpass', hz }, ...shaping };
}

export function whoosh(hz: number, toHz: number, decay: number, shaping?: Shaping): Layer {
  return clack(hz, decay, { filter: { type: 'bandpass', hz, toHz, resonance: 2 }, ...shaping });
}

export function boom(hz: number, decay: number, shaping?: Shaping): Layer {
  return clack(hz, decay, { level: 1, filter: { type: 'lowpass', hz, toHz: 120 }, ...shaping });
}

/** A slide whistle. */
export function slide(hz: number, toHz: number, decay: number, shaping?: Shaping): Layer {
  return { wave: 'triangle', level: 0.7, hz, toHz, decay, ...shaping };
}

/** A coil spring, twanged. */
export function boing(hz: number, toHz: number, decay: number, shaping?: Shaping): Layer {
  return slide(hz, toHz, decay, { vibrato: { hz: 19, cents: 260 }, ...shaping });
}

/** The reed of a rubber toy. Low down, it is a growler's. */
export function squeak(hz: number, toHz: number, hold: number, shaping?: Shaping): Layer {
  return slide(hz, toHz, 0.08, {
    wave: 'sawtooth',
    attack: 0.015,
    hold,
    filter: { type: 'bandpass', hz: hz + toHz },
    vibrato: { hz: 31, cents: 45 },
    ...shaping,
  });
}

/** A pinball coil slamming home. */
export function solenoid(hz: number): Layer[] {
  return [knock(hz, 0.13, { toHz: hz / 2 }), clack(1900, 0.04)];
}

/** Evenly spaced clicks, like a key being wound. Each is `rise` times the pitch of the last. */
export function ratchet(hz: number, rise: number, count: number, gap: number): Layer[] {
  return Array.from({ length: count }, (_, click) =>
    knock(hz * rise ** click, 0.07, { wave: 'triangle', delay: click * gap }),
  );
}

export function run(instrument: Instrument, notes: string, stepSeconds: number): Jingle {
  return { instrument, notes, stepSeconds };
}
