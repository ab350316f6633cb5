/** A level's text as the last part of a link. docs/editor.md gives the layout. */
import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { hashBytes } from '../../../engine/hashes.ts';
import { InputError } from '../../../engine/input-error.ts';
import { MAX_LEVEL_BYTES, MAX_LINK_LENGTH } from './limits.ts';

const LINK_FORMAT = 1;
const CHECKSUM_BYTES = 4;

export function encodeLink(text: string): string {
  const packed = deflateSync(strToU8(text), { level: 9 });
  const bytes = new Uint8Array(1 + packed.length + CHECKSUM_BYTES);
  bytes.set([LINK_FORMAT]);
  bytes.set(packed, 1);
  const end = bytes.length - CHECKSUM_BYTES;
  new DataView(bytes.buffer).setUint32(end, hashBytes(bytes.subarray(0, end)));
  return base64urlnopad.encode(bytes);
}

function damaged(cause?: unknown): InputError {
  return new InputError('the link is damaged or cut short: ask for all of it again', { cause });
}

function orDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw damaged(cause);
  }
}

/** Throws an `InputError` that names the cause for anything but what `encodeLink` gave. */
export function decodeLink(data: string): string {
  if (data.length > MAX_LINK_LENGTH) {
    throw new InputError(`the link is too long: the limit is ${MAX_LINK_LENGTH} characters`);
  }
  const bytes = orDamaged(() => base64urlnopad.decode(data));
  const end = bytes.length - CHECKSUM_BYTES;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  if (end < 1 || view.getUint32(end) !== hashBytes(bytes.subarray(0, end))) throw damaged();
  if (view.getUint8(0) !== LINK_FORMAT) {
    throw new InputError('the link needs a newer version of Tricade');
  }

  // One byte more than fits is enough to tell, however much the rest would unpack to.
  const out = new Uint8Array(MAX_LEVEL_BYTES + 1);
  const text = orDamaged(() => inflateSync(bytes.subarray(1, end), { out }));
  if (text.length > MAX_LEVEL_BYTES) {
    throw new InputError(
      `the link’s level is too large: the limit is ${MAX_LEVEL_BYTES / 1024} KiB`,
    );
  }
  return strFromU8(text);
}
