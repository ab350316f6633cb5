import { execFileSync } from 'node:child_process';
import { readGoldens } from '../goldens/catalogue.ts';
import { BUILT_COMMAND } from '../scripts/site-server.ts';
import { TICKS_PER_SECOND } from '../src/engine/time.ts';
import { median, type Result } from './result.ts';

const REPEATS = 5;
const TARGETS: Readonly<Record<string, number>> = { quillstorm: 1000, joust: 5000 };

function secondsToRun(args: readonly string[]): number {
  const times = Array.from({ length: REPEATS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, [BUILT_COMMAND, ...args]);
    return (performance.now() - start) / 1000;
  });
  return median(times);
}

/** Times `tricade verify` on each golden replay: a cold process, less the time that it takes to start. */
export async function measureVerifying(): Promise<Result[]> {
  const startUp = secondsToRun(['--version']);
  return readGoldens().map(({ name, path, summary }) => ({
    name: `${summary.game}.verify.${name.slice(summary.game.length + 1)}`,
    value: summary.ticks / TICKS_PER_SECOND / (secondsToRun(['verify', path]) - startUp),
    unit: 'x real time',
    atLeast: TARGETS[summary.game],
  }));
}
