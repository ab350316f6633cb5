/** The golden replays, which pin each rule set's behaviour to a hash, and the digests of its values. */

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { REPLAY_EXTENSION } from '../src/engine/replay/file.ts';
import type { RuleSet } from '../src/engine/rule-set.ts';
import type { RunSummary } from '../src/engine/run.ts';

/** Whole runs by the expert bot. */
export const REPLAY_FOLDER: string = fileURLToPath(new URL('./replays', import.meta.url));
/** Short runs, some scripted, that reach what those do not: custom levels and rarely read rules. */
const CORNER_FOLDER = fileURLToPath(new URL('./corners', import.meta.url));
const PIN_FOLDER = fileURLToPath(new URL('./pins', import.meta.url));
export const PROBE_ENTRY: string = fileURLToPath(new URL('./probe.ts', import.meta.url));

export interface Golden {
  readonly name: string;
  readonly path: string;
  readonly bytes: Uint8Array;
  /** As it was when the run was played. */
  readonly summary: RunSummary;
}

export function readGolden(name: string, folder: string = REPLAY_FOLDER): Golden {
  const path = join(folder, name + REPLAY_EXTENSION);
  const summary = JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
  return { name, path, bytes: readFileSync(path), summary };
}

export function readGoldensIn(folder: string): Golden[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(REPLAY_EXTENSION))
    .map((file) => readGolden(file.slice(0, -REPLAY_EXTENSION.length), folder));
}

export function readGoldens(): Golden[] {
  return [REPLAY_FOLDER, CORNER_FOLDER].flatMap(readGoldensIn);
}

export function pinPathOf({ game, name }: RuleSet, ending = 'sha256'): string {
  return join(PIN_FOLDER, `${game.id}-${name}.${ending}`);
}

/** The digest of a released rule set. One that has none may still change. */
export function pinOf(ruleSet: RuleSet): string | undefined {
  const path = pinPathOf(ruleSet);
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined;
}
