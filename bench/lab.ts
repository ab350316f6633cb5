import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_COMMAND } from '../scripts/site-server.ts';
import type { Result } from './result.ts';

const COMMAND = 'lab quillstorm --skill average --runs 100 --threads 2';

/** The whole command, with its upgrade trials, replays and report. */
export async function measureLab(): Promise<Result[]> {
  const folder = mkdtempSync(join(tmpdir(), 'tricade-'));
  try {
    const start = performance.now();
    execFileSync(process.execPath, [BUILT_COMMAND, ...COMMAND.split(' '), '--out', folder]);
    const value = (performance.now() - start) / 1000;
    return [{ name: 'quillstorm.lab.100', value, unit: 's', atMost: 60 }];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
