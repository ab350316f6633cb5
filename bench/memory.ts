/** Whether the heap and the textures grow as a player restarts and changes games. */
import type { Browser, CDPSession, Page } from '@playwright/test';
import { startSiteServer } from '../scripts/site-server.ts';
import { COUNT_TEXTURES } from '../scripts/texture-count.ts';
import type { Result } from './result.ts';

const GAMES = ['quillstorm', 'joust', 'teddyball'];
/** Code is still being loaded and compiled during these, which is not a leak. */
const WARM_UP_VISITS = 12;
/** The first whole number of rounds past 50. */
const VISITS = 51;
/** The heap counts as flat below this. One game screen that is kept holds over 100 kB. */
const MOST_KB_A_VISIT = 10;

interface Census {
  readonly heapKb: number;
  readonly textures: number;
}

async function visit(page: Page, game: string): Promise<void> {
  await page.goto(`./#/${game}`);
  await page.getByRole('dialog', { name: `${game} title screen` }).waitFor();
  for (const key of ['Enter', 'r']) {
    await page.keyboard.press(key);
    await page.locator('[data-phase="playing"]:not([data-tick="0"])').waitFor();
  }
}

async function censusAfter(page: Page, devTools: CDPSession, visits: number): Promise<Census> {
  for (let count = 0; count < visits; count++) {
    await visit(page, GAMES[count % GAMES.length] as string);
  }
  await page.keyboard.press('Escape');
  // The second collects what the first one's finalizers let go of.
  await devTools.send('HeapProfiler.collectGarbage');
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  return { heapKb: usedSize / 1000, textures: await page.evaluate('liveTextures()') };
}

export async function measureMemory(browser: Browser): Promise<Result[]> {
  const { address, stop } = await startSiteServer();
  try {
    const viewport = { width: 480, height: 270 };
    const page = await browser.newPage({ baseURL: address, viewport, serviceWorkers: 'block' });
    await page.addInitScript(COUNT_TEXTURES);
    const devTools = await page.context().newCDPSession(page);
    const before = await censusAfter(page, devTools, WARM_UP_VISITS);
    const after = await censusAfter(page, devTools, VISITS);
    const growth = (after.heapKb - before.heapKb) / VISITS;
    return [
      { name: 'memory.heap.before', value: before.heapKb, unit: 'kB' },
      { name: 'memory.heap.after', value: after.heapKb, unit: 'kB' },
      { name: 'memory.heap.growth', value: growth, unit: 'kB a visit', atMost: MOST_KB_A_VISIT },
      { name: 'memory.textures.before', value: before.textures, unit: 'textures' },
      {
        name: 'memory.textures.after',
        value: after.textures,
        unit: 'textures',
        atMost: before.textures,
      },
    ];
  } finally {
    stop();
  }
}
