/** The golden replays: whole runs by bots, which pin each rule set's behaviour to a hash. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { REPLAY_EXTENSION } from '../src/engine/replay/file.ts';
import type { RunSummary } from '../src/engine/run.ts';

export const REPLAY_FOLDER: string = fileURLToPath(new URL('./replays', import.meta.url));
export const PROBE_ENTRY: string = fileURLToPath(new URL('./probe.ts', import.meta.url));

export interface Golden {
  readonly name: string;
  readonly path: string;
  readonly bytes: Uint8Array;
  /** As it was when the run was played. */
  readonly summary: RunSummary;
}

export function readGolden(name: string): Golden {
  const path = join(REPLAY_FOLDER, name + REPLAY_EXTENSION);
  const summary = JSON.parse(readFileSync(join(REPLAY_FOLDER, `${name}.json`), 'utf8'));
  return { name, path, bytes: readFileSync(path), summary };
}

export function readGoldens(): Golden[] {
  return readdirSync(REPLAY_FOLDER)
    .filter((file) => file.endsWith(REPLAY_EXTENSION))
    .map((file) => readGolden(file.slice(0, -REPLAY_EXTENSION.length)));
}
