// Runs in the page. Sounds and tunes are plain data, so a test passes in those of any game.
import { createBuses } from '../../src/kit/audio/buses.ts';
import { createEffectPlayer } from '../../src/kit/audio/effect-player.ts';
import { createMixer } from '../../src/kit/audio/mixer.ts';
import { renderSound } from '../../src/kit/audio/render-sound.ts';
import type { Sound } from '../../src/kit/audio/sound.ts';
import { arrange, type Tune } from '../../src/kit/audio/tune.ts';
import { LOOKAHEAD, startTune } from '../../src/kit/audio/tune-player.ts';

export { createMixer, renderSound };

export const FULL_VOLUME = { music: 1, effects: 1, muted: false };
/** The lowest rate that still holds the shaker, so that minutes of music render in seconds. */
const SAMPLE_RATE = 16_000;

/** Renders through the game's own buses, reverb and limiter. */
function createStudio(seconds: number) {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  return { context, buses: createBuses(context, FULL_VOLUME) };
}

/** Stands in for the mixer's timer, by stopping the offline clock at intervals. */
function every(context: OfflineAudioContext, interval: number, tick: () => void) {
  const lastTick = context.length / context.sampleRate - interval;
  for (let time = 0; time < lastTick; time += interval) {
    void context.suspend(time).then(() => {
      tick();
      return context.resume();
    });
  }
}

/** One pass through the tune and the first seconds of the next. */
export async function renderTune(tune: Tune) {
  const loopSeconds = arrange(tune).seconds;
  const { context, buses } = createStudio(loopSeconds + 3);
  every(context, LOOKAHEAD * 0.8, startTune(buses.music, tune).schedule);
  return { loopSeconds, buffer: await context.startRendering() };
}

/** Starts `count` effects in the same instant, past the voice limits, to try the limiter alone. */
export async function renderPileUp(sounds: Sound[], count: number) {
  const buffers = await Promise.all(sounds.map(renderSound));
  const { context, buses } = createStudio(3);
  for (let index = 0; index < count; index++) {
    const source = new AudioBufferSourceNode(context, { buffer: buffers[index % buffers.length] });
    source.connect(buses.effects);
    source.start(0.5);
  }
  return context.startRendering();
}

/** Asks for `count` effects 20 times a second, over music, as the worst swarm might. */
export async function renderBattle(sounds: Sound[], tune: Tune, count: number) {
  const buffers = await Promise.all(sounds.map(renderSound));
  const { context, buses } = createStudio(3);
  const playEffect = createEffectPlayer(buses.effects);
  const music = startTune(buses.music, tune);
  every(context, 1 / 20, () => {
    music.schedule();
    for (let index = 0; index < count; index++) {
      const which = index % sounds.length;
      playEffect(sounds[which], buffers[which], { pan: (index % 3) - 1 });
    }
  });
  return context.startRendering();
}

function peakOf(samples: Float32Array) {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

function decibelsOf(samples: Float32Array, windowLength: number) {
  const energy = samples.reduce((sum, sample) => sum + sample * sample, 0);
  return 10 * Math.log10(energy / windowLength);
}

/** The peak of all channels, and the first channel's RMS level in each window, in dB full scale. */
export function measure(buffer: AudioBuffer, windowSeconds: number) {
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, index) =>
    buffer.getChannelData(index),
  );
  const windowLength = Math.round(windowSeconds * buffer.sampleRate);
  const levels = [];
  for (let start = 0; start < buffer.length; start += windowLength) {
    levels.push(decibelsOf(channels[0].subarray(start, start + windowLength), windowLength));
  }
  return { seconds: buffer.duration, peak: Math.max(...channels.map(peakOf)), levels };
}

let speaker: AnalyserNode | undefined;

/** Makes every later AudioContext play into a meter. */
export function tapSpeaker() {
  window.AudioContext = class extends AudioContext {
    override get destination() {
      speaker = new AnalyserNode(this, { fftSize: 32_768 });
      speaker.connect(super.destination);
      return speaker as AudioNode as AudioDestinationNode;
    }
  };
}

export function speakerPeak() {
  const samples = new Float32Array(speaker?.fftSize ?? 0);
  speaker?.getFloatTimeDomainData(samples);
  return peakOf(samples);
}
