import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { explained } from './system-errors.ts';

/** Reads at most one byte past the limit, which is enough to refuse a file of any size. */
export function readUpTo(path: string, limit: number): Promise<Buffer> {
  return explained(`read ${path}`, buffer(createReadStream(path, { end: limit })));
}
