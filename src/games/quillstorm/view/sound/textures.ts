import type { Layer } from '../../../../kit/audio/sound.ts';

/** What an effect says about a layer: a sweep from one pitch to another, and its envelope. */
type Sweep = Omit<Layer, 'wave' | 'filter'> & { hz: number };

/** A pure, round tone: thumps when low, drops and whistles when high. */
export function tone(sweep: Sweep): Layer {
  return { wave: 'sine', ...sweep };
}

/** A hollow tone: knocks on wood and shell, and small voices. */
export function wood(sweep: Sweep): Layer {
  return { wave: 'triangle', ...sweep };
}

/** A band of noise: air, leaves and splashes. */
export function rustle({ hz, toHz, ...envelope }: Sweep): Layer {
  return { wave: 'noise', ...envelope, filter: { type: 'bandpass', hz, toHz, resonance: 1.6 } };
}

/** Dull noise: soil, stone and explosions. */
export function earth({ hz, toHz, ...envelope }: Sweep): Layer {
  return { wave: 'noise', ...envelope, filter: { type: 'lowpass', hz, toHz } };
}

/** A rough tone through a resonant throat. */
export function growl(sweep: Sweep): Layer {
  return {
    wave: 'sawtooth',
    vibrato: { hz: 31, cents: 160 },
    filter: { type: 'lowpass', hz: 1200, toHz: 500, resonance: 6 },
    ...sweep,
  };
}
