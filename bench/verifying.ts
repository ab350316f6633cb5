import { execFileSync } from 'node:child_process';
import { PROBE_ENTRY, readGoldens } from '../goldens/catalogue.ts';
import { importBundled } from '../scripts/bundle.ts';
import { BUILT_COMMAND } from '../scripts/site-server.ts';
import { TICKS_PER_SECOND } from '../src/engine/time.ts';
import { median, type Result } from './result.ts';

const WARM_REPEATS = 9;
const COLD_REPEATS = 3;
const TARGETS: Readonly<Record<string, number>> = {
  quillstorm: 1000,
  joust: 5000,
  teddyball: 5000,
};

function medianSeconds(repeats: number, work: () => unknown): number {
  const times = Array.from({ length: repeats }, () => {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
  });
  return median(times);
}

/** Each golden replay: in a process that keeps verifying, and as one whole `tricade verify`. */
export async function measureVerifying(): Promise<Result[]> {
  const probe = await importBundled<typeof import('../goldens/probe.ts')>(PROBE_ENTRY);
  const goldens = readGoldens();
  // Nine plays of a short replay are over before its game's code has been optimised.
  for (const { bytes } of goldens) probe.verify(bytes);

  return goldens.flatMap(({ name, path, bytes, summary }) => {
    const label = `${summary.game}.verify.${name.slice(summary.game.length + 1)}`;
    const played = summary.ticks / TICKS_PER_SECOND;
    const warm = medianSeconds(WARM_REPEATS, () => probe.verify(bytes));
    const cold = medianSeconds(COLD_REPEATS, () =>
      execFileSync(process.execPath, [BUILT_COMMAND, 'verify', path]),
    );
    return [
      { name: label, value: played / warm, unit: 'x real time', atLeast: TARGETS[summary.game] },
      { name: `${label}.command`, value: played / cold, unit: 'x real time' },
    ];
  });
}
