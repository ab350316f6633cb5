import { clamp } from '../../engine/maths.ts';
import type { Sound } from './sound.ts';
import { createVoiceLimiter } from './voices.ts';

const MAX_VOICES = 20;
const DEFAULT_VARY_CENTS = 70;
/** Fixed places either side of the centre, so that a play makes one node and no panner. */
const PLACES_PER_SIDE = 4;

export interface PlayOptions {
  /** -1 is left, 1 is right. */
  pan?: number;
  /** Multiplies the playback rate: 2 is an octave up. */
  pitch?: number;
}

export type EffectPlayer = (sound: Sound, buffer: AudioBuffer, options?: PlayOptions) => void;

/** Plays rendered effects within the voice limits. */
export function createEffectPlayer(output: AudioNode): EffectPlayer {
  const { context } = output;
  const limit = createVoiceLimiter(MAX_VOICES);
  const places = Array.from({ length: 2 * PLACES_PER_SIDE + 1 }, (_, index) => {
    const panner = new StereoPannerNode(context, { pan: index / PLACES_PER_SIDE - 1 });
    panner.connect(output);
    return panner;
  });

  return (sound, buffer, { pan = 0, pitch = 1 } = {}): void => {
    const varyCents = sound.varyCents ?? (sound.jingles ? 0 : DEFAULT_VARY_CENTS);
    const playbackRate = pitch * 2 ** (((2 * Math.random() - 1) * varyCents) / 1200);
    limit(sound, context.currentTime, buffer.duration / playbackRate, () => {
      const place = Math.round((clamp(pan, -1, 1) + 1) * PLACES_PER_SIDE);
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
      source.connect(places[place] ?? output);
      source.start();
      return source;
    });
  };
}
