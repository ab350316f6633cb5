/** The compressed part of a replay file: its inputs, then its checkpoints. */
import { deflateSync, Inflate } from 'fflate';
import { INPUT_BYTES } from '../input.ts';
import { InputError } from '../input-error.ts';
import { at } from '../lists.ts';
import { Padding } from './padding.ts';
import { checkpointCount, type Replay, type ReplayHeader } from './replay.ts';

type Body = Pick<Replay, 'inputs' | 'checkpoints'>;

const CHECKPOINT_BYTES = 4;
/** Deflate expands by about 1,000 at most, so one slice can overshoot by about 4 MB. */
const INFLATE_SLICE_BYTES = 4096;
/** A packer ends its stream within so many bytes of the last that hold data. */
const ENDING_BYTES = 16;
/** What does not compress grows by an eighth at most, when it is packed with deflate's fixed codes. */
const WORST_PACKING = 1.15;

export function packBody(replay: Replay): Uint8Array {
  const { inputs, checkpoints, ticks } = replay;
  const stride = replay.setup.options.players * INPUT_BYTES;
  const bytes = new Uint8Array(inputs.length + checkpoints.length * CHECKPOINT_BYTES);

  // Each byte of the input gets its own column of tick-to-tick differences, which are mostly 0.
  for (let column = 0; column < stride; column++) {
    let previous = 0;
    for (let tick = 0; tick < ticks; tick++) {
      const value = at(inputs, tick * stride + column);
      bytes[column * ticks + tick] = value - previous;
      previous = value;
    }
  }

  const tail = new DataView(bytes.buffer, inputs.length);
  checkpoints.forEach((hash, index) => {
    tail.setUint32(index * CHECKPOINT_BYTES, hash);
  });
  return deflateSync(bytes, { level: 9 });
}

export function unpackBody(packed: Uint8Array, { setup, ticks }: ReplayHeader): Body {
  const stride = setup.options.players * INPUT_BYTES;
  const inputs = new Uint8Array(ticks * stride);
  const bytes = inflateExactly(packed, inputs.length + checkpointCount(ticks) * CHECKPOINT_BYTES);

  for (let column = 0; column < stride; column++) {
    let value = 0;
    for (let tick = 0; tick < ticks; tick++) {
      value += bytes[column * ticks + tick] as number;
      inputs[tick * stride + column] = value;
    }
  }

  const tail = new DataView(bytes.buffer, inputs.length);
  const checkpoints = Array.from({ length: checkpointCount(ticks) }, (_, index) =>
    tail.getUint32(index * CHECKPOINT_BYTES),
  );
  return { inputs, checkpoints };
}

/** Works in slices, to give up on a small file that would unpack to gigabytes. */
function inflateExactly(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  if (packed.length > size * WORST_PACKING + 4 * ENDING_BYTES) throw new Padding('inputs take');
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    if (filled + chunk.length <= size) bytes.set(chunk, filled);
    filled += chunk.length;
  });

  const ending = Math.max(packed.length - ENDING_BYTES, 0);
  try {
    for (let start = 0; start < ending && filled < size; start += INFLATE_SLICE_BYTES) {
      stream.push(packed.subarray(start, Math.min(start + INFLATE_SLICE_BYTES, ending)));
    }
    const isWholeTooSoon = ending > 0 && filled === size;
    if (isWholeTooSoon) throw new Padding('inputs take');
    if (filled <= size) stream.push(packed.subarray(ending), true);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError('the replay is damaged: its inputs cannot be unpacked', { cause });
  }
  if (filled !== size) {
    throw new InputError('the replay is damaged: its inputs do not match its stated length');
  }
  return bytes;
}
