/** Whether the heap and the textures grow as a player restarts and changes games. */
import type { Browser, CDPSession, Page } from '@playwright/test';
import { startSiteServer } from '../scripts/site-server.ts';
import { COUNT_TEXTURES } from '../scripts/texture-count.ts';
import { countLiveObjects } from './heap-snapshot.ts';
import type { Result } from './result.ts';

const GAMES = ['quillstorm', 'joust', 'teddyball'];
/** The first whole number of rounds past 50, which is as many pages as the history remembers. */
const VISITS = 51;
/** For the last game's sounds and late parts to load. */
const SETTLE_MS = 8000;

interface Census {
  readonly heapKb: number;
  readonly objects: number;
  readonly textures: number;
}

/** Runs in the page. Each visit leaves a saved run, which is meant to be kept. */
const FORGET_RUNS = `indexedDB.databases().then((all) => Promise.all(all.map(({ name }) =>
  new Promise((resolve) => {
    indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
      const stores = [...database.objectStoreNames];
      const transaction = database.transaction(stores, 'readwrite');
      for (const store of stores) transaction.objectStore(store).clear();
      transaction.oncomplete = () => resolve(database.close());
    };
  }),
)))`;

/** Without a GPU, filling in the picture would be most of a visit. */
const SKIP_PIXELS = 'WebGL2RenderingContext.prototype.drawElements = () => {}';

async function visit(page: Page, game: string): Promise<void> {
  await page.goto(`./#/${game}`);
  await page.getByRole('dialog', { name: `${game} title screen` }).waitFor();
  for (const key of ['Enter', 'r']) {
    await page.keyboard.press(key);
    await page.locator('[data-phase="playing"]:not([data-tick="0"])').waitFor();
  }
}

async function censusAfterVisits(page: Page, devTools: CDPSession): Promise<Census> {
  for (let count = 0; count < VISITS; count++) {
    if (count === VISITS - GAMES.length) await page.evaluate(FORGET_RUNS);
    await visit(page, GAMES[count % GAMES.length] as string);
  }
  await page.keyboard.press('Escape');
  await page.waitForTimeout(SETTLE_MS);
  // The second collects what the first one's finalizers let go of.
  await devTools.send('HeapProfiler.collectGarbage');
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  return {
    heapKb: usedSize / 1000,
    objects: await countLiveObjects(devTools),
    textures: await page.evaluate('liveTextures()'),
  };
}

export async function measureMemory(browser: Browser): Promise<Result[]> {
  const { address, stop } = await startSiteServer();
  try {
    const viewport = { width: 480, height: 270 };
    const page = await browser.newPage({ baseURL: address, viewport, serviceWorkers: 'block' });
    await page.addInitScript(COUNT_TEXTURES);
    await page.addInitScript(SKIP_PIXELS);
    const devTools = await page.context().newCDPSession(page);
    const before = await censusAfterVisits(page, devTools);
    const after = await censusAfterVisits(page, devTools);
    const growth = (after.heapKb - before.heapKb) / VISITS;
    return [
      { name: 'memory.heap.before', value: before.heapKb, unit: 'kB' },
      { name: 'memory.heap.after', value: after.heapKb, unit: 'kB' },
      { name: 'memory.heap.growth', value: growth, unit: 'kB a visit' },
      { name: 'memory.objects.before', value: before.objects, unit: 'objects' },
      // Whatever each visit to even one of the games left behind would be one object a round.
      {
        name: 'memory.objects.growth',
        value: after.objects - before.objects,
        unit: 'objects',
        atMost: VISITS / GAMES.length - 1,
      },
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
