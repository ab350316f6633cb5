import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser } from '@playwright/test';
import { build, type InlineConfig, preview } from 'vite';
import { trimPixi } from '../scripts/trim-pixi-plugin.ts';
import { median, type Result } from './result.ts';

const SCENES: readonly { name: string; query: string; atMost?: number }[] = [
  { name: 'quillstorm.frame.400', query: 'enemies=100&quills=300', atMost: 1.6 },
  { name: 'quillstorm.frame.4000', query: 'enemies=1000&quills=3000', atMost: 8 },
  { name: 'pixi.frame.400', query: 'sprites=400' },
];

const RACED_LEVELS = { quillstorm: 6, joust: 12, teddyball: 56 };

/** Small, since without a GPU pixels are slow to fill. The work in JavaScript is the same at any size. */
const VIEWPORT = { width: 480, height: 270 };

const VISITS = 3;

async function timePage(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(address);
  const mean = Number(await page.locator('output').textContent({ timeout: 300_000 }));
  await page.close();
  return mean;
}

/** Builds the page in `page/` as the site is built, and lends a way to time its scenes. */
async function withPage(
  browser: Browser,
  measure: (time: (query: string) => Promise<number>) => Promise<Result[]>,
): Promise<Result[]> {
  const outDir = mkdtempSync(join(tmpdir(), 'tricade-bench-'));
  const config: InlineConfig = {
    configFile: false,
    root: fileURLToPath(new URL('./page', import.meta.url)),
    logLevel: 'error',
    plugins: [trimPixi()],
    build: { outDir, target: 'es2022' },
    preview: {
      host: '127.0.0.1',
      port: 0,
      // An isolated page gets a clock that is precise to microseconds.
      headers: {
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      },
    },
  };
  await build(config);
  const server = await preview(config);

  try {
    return await measure((query) => timePage(browser, `${server.resolvedUrls?.local[0]}?${query}`));
  } finally {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}

export function measureFrames(browser: Browser): Promise<Result[]> {
  return withPage(browser, async (time) => {
    const results: Result[] = [];
    for (const { name, query, atMost } of SCENES) {
      const means: number[] = [];
      for (let visit = 0; visit < VISITS; visit++) means.push(await time(query));
      results.push({ name, value: median(means), unit: 'ms', atMost });
    }
    const [fight, , bare] = results as [Result, Result, Result];
    const ratio = fight.value / bare.value;
    return [
      ...results,
      { name: 'quillstorm.frame.400.ratio', value: ratio, unit: 'x Pixi', atMost: 4 },
    ];
  });
}

/** Each pair is timed back to back, since the machine's speed drifts. */
export function measureGhosts(browser: Browser): Promise<Result[]> {
  return withPage(browser, async (time) => {
    const results: Result[] = [];
    for (const [game, level] of Object.entries(RACED_LEVELS)) {
      const query = `race=${game}&level=${level}`;
      const ratios: number[] = [];
      for (let visit = 0; visit < VISITS; visit++) {
        const alone = await time(query);
        ratios.push((await time(`${query}&ghost`)) / alone);
      }
      results.push({ name: `${game}.frame.ghost`, value: median(ratios), unit: 'x', atMost: 1.5 });
    }
    return results;
  });
}
