import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import type { Seed } from './random.ts';

/** Big-endian and signed. A `DataView` would cost about as much to make as the digest did. */
function wordAt(digest: Uint8Array, offset: number): number {
  let word = 0;
  for (let index = offset; index < offset + 4; index++)
    word = (word << 8) | (digest[index] as number);
  return word;
}

/** 32 hex digits, from which the text cannot be found again. */
export function idFrom(text: string): string {
  return bytesToHex(sha256(strToU8(text))).slice(0, 32);
}

/** The public name of whoever holds `secret`. */
export function playerIdOf(secret: string): string {
  return idFrom(`tricade player ${secret.toLowerCase()}`);
}

/** Hashed, because near-equal seeds give the generator near-equal first draws. */
export function seedFrom(text: string): Seed {
  const digest = sha256(strToU8(text));
  return [0, 4, 8, 12].map((offset) => wordAt(digest, offset));
}

/** The first 32 bits of SHA-256. */
export function hashBytes(bytes: Uint8Array): number {
  return wordAt(sha256(bytes), 0) >>> 0;
}

/** Covers every bit of every number. */
export function hashNumbers(numbers: readonly number[]): number {
  const bytes = new Uint8Array(numbers.length * Float64Array.BYTES_PER_ELEMENT);
  const view = new DataView(bytes.buffer);
  numbers.forEach((value, index) => {
    view.setFloat64(index * Float64Array.BYTES_PER_ELEMENT, value);
  });
  return hashBytes(bytes);
}

export function formatHash(hash: number): string {
  return hash.toString(16).padStart(8, '0');
}
