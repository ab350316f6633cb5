/** Measures the production build. docs/performance.md gives the method. */
import { execSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { Command } from 'commander';
import { findChromium } from '../scripts/chromium.ts';
import { measureDownloads } from './downloads.ts';
import { measureFrames } from './frames.ts';
import { isMiss, type Result } from './result.ts';
import { measureVerifying } from './verifying.ts';

const { json } = new Command('npm run bench --')
  .option('--json', 'print {results: [{name, value, unit}]}')
  .parse()
  .opts<{ json?: boolean }>();

console.error('Building…');
execSync('npm run --silent build', { stdio: ['ignore', 'ignore', 'inherit'] });

console.error('Verifying replays…');
const results: Result[] = await measureVerifying();

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  console.error('Weighing downloads…');
  results.push(...(await measureDownloads(browser)));
  console.error('Timing frames…');
  results.push(...(await measureFrames(browser)));
} finally {
  await browser.close();
}

const rounded = results.map((result) => ({
  ...result,
  value: Number(result.value.toPrecision(4)),
}));
if (json) {
  console.log(
    JSON.stringify({ results: rounded.map(({ name, value, unit }) => ({ name, value, unit })) }),
  );
} else {
  console.table(
    rounded.map((result) => {
      const { name, value, unit, atMost, atLeast } = result;
      const target = atMost ? `≤ ${atMost}` : atLeast ? `≥ ${atLeast}` : '';
      return { name, value, unit, target, verdict: isMiss(result) ? 'MISSED' : target && 'met' };
    }),
  );
}
