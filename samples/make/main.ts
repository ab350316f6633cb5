/** Remakes the samples of the version in package.json, from the built product. */
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { REPLAY_EXTENSION } from '../../src/engine/replay/file.ts';
import { type RunSummary, summarise } from '../../src/engine/run.ts';
import { type Contents, RELEASES_FOLDER } from '../catalogue.ts';
import { makeBrowserData } from './browser.ts';
import { makeDatabases } from './databases.ts';
import { base64Of, play, RUN_NAMES } from './runs.ts';

/** Their samples are what people have stored, so they are never remade. */
const RELEASED: readonly string[] = ['0.1.0', '0.2.0'];

function makeReplays(folder: string): Record<string, RunSummary> {
  mkdirSync(folder);
  const summaries: Record<string, RunSummary> = {};
  for (const name of RUN_NAMES) {
    const run = play(name);
    writeFileSync(join(folder, name + REPLAY_EXTENSION), base64Of(run), 'base64');
    summaries[name] = summarise(run);
  }
  return summaries;
}

if (RELEASED.includes(manifest.version)) {
  console.error(`error: ${manifest.version} is released: raise the version in package.json first`);
  process.exit(1);
}

// The old samples stay until the new ones are whole.
const fresh = mkdtempSync(join(tmpdir(), 'tricade-samples-'));
const replays = makeReplays(join(fresh, 'replays'));
const filling = await makeDatabases(fresh);
const browser = await makeBrowserData(fresh, filling);
const { sent, answers } = filling;
const contents: Contents = { madeAt: new Date().toISOString(), replays, sent, answers, browser };
writeFileSync(join(fresh, 'contents.json'), `${JSON.stringify(contents, null, 2)}\n`);

const folder = join(RELEASES_FOLDER, manifest.version);
rmSync(folder, { recursive: true, force: true });
cpSync(fresh, folder, { recursive: true });
rmSync(fresh, { recursive: true });
console.log(`Made ${folder}`);
