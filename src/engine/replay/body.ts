/** The compressed part of a replay file: its inputs, then its checkpoints. */
import { deflateSync, Inflate } from 'fflate';
import { INPUT_BYTES } from '../input.ts';
import { InputError } from '../input-error.ts';
import { at } from '../lists.ts';
import { checkpointCount, type Replay, type ReplayHeader } from './replay.ts';

type Body = Pick<Replay, 'inputs' | 'checkpoints'>;

const CHECKPOINT_BYTES = 4;
/** Deflate expands by about 1,000 at most, so one slice can overshoot by about 4 MB. */
const INFLATE_SLICE_BYTES = 4096;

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
      value += at(bytes, column * ticks + tick);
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
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    if (filled + chunk.length <= size) bytes.set(chunk, filled);
    filled += chunk.length;
  });

  try {
    for (let start = 0; start < packed.length && filled <= size; start += INFLATE_SLICE_BYTES) {
      const end = start + INFLATE_SLICE_BYTES;
      stream.push(packed.subarray(start, end), end >= packed.length);
    }
  } catch (cause) {
    throw new InputError('the replay is damaged: its inputs cannot be unpacked', { cause });
  }
  if (filled !== size) {
    throw new InputError('the replay is damaged: its inputs do not match its stated length');
  }
  return bytes;
}
