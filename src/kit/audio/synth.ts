import { whiteNoise } from './noise.ts';
import type { Filter, Instrument, Layer } from './sound.ts';

/** One sounding of an instrument. Times are in seconds. */
export interface Note {
  start: number;
  length: number;
  hz: number;
  level: number;
}

export const SAMPLE_RATE = 48_000;
/** Just long enough that a layer does not begin with a click. */
const DEFAULT_ATTACK = 0.003;
/** An exponential decay never reaches zero, so a layer ends at this share of its peak. */
const INAUDIBLE = 0.004;

let noise: AudioBuffer | undefined;

/** Schedules one note, `offset` seconds later than written, on a live or an offline context. */
export function playNote(output: AudioNode, instrument: Instrument, note: Note, offset = 0): void {
  for (const layer of instrument) playLayer(output, layer, note, offset);
}

/** The time at which the last layer of a note falls silent. */
export function noteEnd(instrument: Instrument, note: Note): number {
  return Math.max(...instrument.map((layer) => envelopeTimes(layer, note, 0).end));
}

interface EnvelopeTimes {
  start: number;
  peak: number;
  release: number;
  end: number;
}

function envelopeTimes(layer: Layer, note: Note, offset: number): EnvelopeTimes {
  const { delay = 0, attack = DEFAULT_ATTACK, hold = 0, decay } = layer;
  const start = offset + note.start + delay;
  const peak = start + attack;
  const release = hold === 'note' ? Math.max(peak, start + note.length) : peak + hold;
  return { start, peak, release, end: release + decay };
}

function playLayer(output: AudioNode, layer: Layer, note: Note, offset: number): void {
  const { context } = output;
  const times = envelopeTimes(layer, note, offset);
  const source = startSource(context, layer, note, times);
  const filter = layer.filter && createFilter(context, layer.filter, times);
  const envelope = createEnvelope(context, layer.level * note.level, times);
  (filter ? source.connect(filter) : source).connect(envelope).connect(output);

  if (layer.vibrato) {
    const wobbled = layer.wave === 'noise' && filter ? filter : source;
    const wobble = new OscillatorNode(context, { frequency: layer.vibrato.hz });
    wobble.connect(new GainNode(context, { gain: layer.vibrato.cents })).connect(wobbled.detune);
    wobble.start(times.start);
    wobble.stop(times.end);
  }

  source.stop(times.end);
  // Spares the audio thread from visiting spent nodes until they are collected.
  source.onended = (): void => envelope.disconnect();
}

function startSource(
  context: BaseAudioContext,
  layer: Layer,
  note: Note,
  times: EnvelopeTimes,
): OscillatorNode | AudioBufferSourceNode {
  if (layer.wave === 'noise') {
    noise ??= createNoise();
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    // Each stroke reads another stretch of the noise, so that a shaker does not sound stamped out.
    source.start(times.start, times.start % noise.duration);
    return source;
  }
  const frequency = layer.hz ?? note.hz * (layer.harmonic ?? 1);
  const source = new OscillatorNode(context, { type: layer.wave, frequency });
  glide(source.frequency, frequency, layer.toHz, times);
  source.start(times.start);
  return source;
}

function createNoise(): AudioBuffer {
  const buffer = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(whiteNoise(buffer.length, 1), 0);
  return buffer;
}

function createFilter(
  context: BaseAudioContext,
  { type, hz, toHz, resonance = 1 }: Filter,
  times: EnvelopeTimes,
): BiquadFilterNode {
  const filter = new BiquadFilterNode(context, { type, frequency: hz, Q: resonance });
  glide(filter.frequency, hz, toHz, times);
  return filter;
}

function createEnvelope(context: BaseAudioContext, level: number, times: EnvelopeTimes): GainNode {
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, times.start)
    .linearRampToValueAtTime(level, times.peak)
    .setValueAtTime(level, times.release)
    .exponentialRampToValueAtTime(level * INAUDIBLE, times.end);
  return envelope;
}

function glide(
  pitch: AudioParam,
  from: number,
  to: number | undefined,
  times: EnvelopeTimes,
): void {
  if (to) pitch.setValueAtTime(from, times.start).exponentialRampToValueAtTime(to, times.end);
}
