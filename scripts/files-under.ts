import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Relative paths with forward slashes, in order. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}
