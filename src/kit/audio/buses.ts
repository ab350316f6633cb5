import { whiteNoise } from './noise.ts';

/** Slider positions, 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
  muted: boolean;
}

/** The inputs of the mix, which share a reverb and a limiter. */
export interface Buses {
  music: AudioNode;
  effects: AudioNode;
  adjust(volumes: Volumes, ducked: boolean): void;
}

const DUCKED_LEVEL = 0.5;
const DUCKED_CUTOFF_HZ = 900;
const SMOOTHING_SECONDS = 0.06;
const REVERB_SECONDS = 1.4;
const MUSIC_REVERB = 0.6;
const EFFECTS_REVERB = 0.25;

export function createBuses(context: BaseAudioContext, volumes: Volumes): Buses {
  const openHz = context.sampleRate / 2;
  const muffler = new BiquadFilterNode(context, { frequency: openHz, Q: -3 });
  const music = new GainNode(context, { gain: gainOf(volumes, 'music') });
  const effects = new GainNode(context, { gain: gainOf(volumes, 'effects') });
  const limiter = createLimiter(context.destination);
  const reverb = createReverb(limiter);

  muffler.connect(music).connect(limiter);
  effects.connect(limiter);
  music.connect(new GainNode(context, { gain: MUSIC_REVERB })).connect(reverb);
  effects.connect(new GainNode(context, { gain: EFFECTS_REVERB })).connect(reverb);

  function ease(param: AudioParam, value: number): void {
    param.setTargetAtTime(value, context.currentTime, SMOOTHING_SECONDS);
  }

  return {
    music: muffler,
    effects,
    adjust(next: Volumes, ducked: boolean): void {
      ease(effects.gain, gainOf(next, 'effects'));
      ease(music.gain, gainOf(next, 'music') * (ducked ? DUCKED_LEVEL : 1));
      ease(muffler.frequency, ducked ? DUCKED_CUTOFF_HZ : openHz);
    },
  };
}

/** Squared, because the ear hears a linear slider as doing nothing until its last quarter. */
export function gainOf(volumes: Volumes, bus: 'music' | 'effects'): number {
  return volumes.muted ? 0 : volumes[bus] ** 2;
}

/** A fast compressor, then a soft ceiling at 0.9 of full scale for the peaks that outrun it. */
function createLimiter(output: AudioNode): AudioNode {
  const compressor = new DynamicsCompressorNode(output.context, {
    threshold: -9,
    knee: 3,
    ratio: 20,
    attack: 0.002,
    release: 0.15,
  });
  const curve = Array.from({ length: 257 }, (_, index) => {
    const input = index / 128 - 1;
    return input - 0.1 * input ** 9;
  });
  compressor.connect(new WaveShaperNode(output.context, { curve })).connect(output);
  return compressor;
}

/** Decaying noise as the echo of a room, kept to the middle pitches so that it is warm, not muddy. */
function createReverb(output: AudioNode): AudioNode {
  const { context } = output;
  const length = Math.round(REVERB_SECONDS * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  for (const channel of [0, 1]) {
    const noise = whiteNoise(length, channel + 2);
    const echo = noise.map((sample, index) => sample * (1 - index / length) ** 4);
    buffer.copyToChannel(echo, channel);
  }
  const tone = new BiquadFilterNode(context, { type: 'bandpass', frequency: 1000, Q: 0.4 });
  tone.connect(new ConvolverNode(context, { buffer })).connect(output);
  return tone;
}
