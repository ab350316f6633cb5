/** Has the built site store one of everything, by importing saves and playing their last tick. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.ts';
import { startSiteServer } from '../../scripts/site-server.ts';
import { type Run, summarise } from '../../src/engine/run.ts';
import type { Contents } from '../catalogue.ts';
import { dumpStores } from '../stores.ts';
import { base64Of, play, type RunName, ZOE } from './runs.ts';

const HELD = {
  delivered: 'quillstorm-lost',
  waiting: 'joust-lost',
  cleared: 'teddyball-cleared',
  saved: ['quillstorm-assisted', 'joust-pair', 'teddyball-marathon'],
  abandoned: 'quillstorm-endless',
} as const;

const LEVEL_FILE = 'src/games/teddyball/rules/v1/bonus/01-ramp-run.txt';

const SETTINGS = {
  volumes: { music: 0.3, effects: 0.6, muted: true },
  comfort: { shake: 0.5, flashes: 0, rumble: false, largeText: true, highContrast: false },
  games: {
    quillstorm: { keys: { jump: ['KeyJ'] }, assists: { speed: 70, tough: true, autoFire: true } },
  },
};

const LEVEL = { fault: null, isCleared: false };
const MY_LEVELS = {
  levels: [
    { ...LEVEL, id: 'loose', pack: null, order: 1, text: readFileSync(LEVEL_FILE, 'utf8') },
    { ...LEVEL, id: 'packed', pack: 'pack', order: 2, text: '123321\n', isCleared: true },
  ],
  packs: [{ id: 'pack', name: 'Zoë’s pack', unmatched: [] }],
};

async function importSaves(page: Page, runs: readonly Run[]): Promise<void> {
  const saves = runs.map((run) => {
    const { mode, score, stage } = summarise(run);
    return { score, stage, label: `${mode}, stage ${stage}`, file: base64Of(run) };
  });
  const data = {
    kind: 'tricade-data',
    version: 1,
    identity: { secret: ZOE.secret, formerSecrets: ['5d'.repeat(16)] },
    name: ZOE.name,
    settings: SETTINGS,
    bests: [],
    progress: {},
    myLevels: MY_LEVELS,
    runs: [],
    saves,
  };
  await page.goto('./#/player');
  await page.locator('input[type=file]').setInputFiles({
    name: 'data.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(data)),
  });
  await page.getByRole('button', { name: 'Import it' }).click();
  await page.getByText('Imported.').waitFor();
}

async function finish(page: Page, name: RunName, shown: string): Promise<void> {
  const nearlyOver = play(name, play(name).ticks - 1);
  await importSaves(page, [nearlyOver]);
  await page.goto(`./#/${nearlyOver.setup.game}/continue`);
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.getByRole('dialog', { name: 'Game over' }).getByText(shown).first().waitFor();
}

async function fill(page: Page, folder: string): Promise<void> {
  await finish(page, HELD.delivered, 'Your best ranks');
  await finish(page, HELD.cleared, 'Level cleared');
  await page.route('**/api/**', (route) => route.abort());
  await finish(page, HELD.waiting, 'out of reach');

  await page.goto('./#/runs');
  await page.locator('input[type=file]').setInputFiles(join(folder, 'replays/joust-pair.tricade'));
  await page.getByRole('slider').waitFor();
  await importSaves(
    page,
    [...HELD.saved, HELD.abandoned].map((name) => play(name)),
  );
}

/** Writes `browser.json` and `export.json`. */
export async function makeBrowserData(folder: string): Promise<Contents['browser']> {
  const server = await startSiteServer(['--accept-bots']);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({
      baseURL: server.address,
      viewport: { width: 640, height: 360 },
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(120_000);
    await fill(page, folder);
    writeFileSync(join(folder, 'browser.json'), await page.evaluate(dumpStores));

    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export' }).click();
    await (await downloading).saveAs(join(folder, 'export.json'));
    return HELD;
  } finally {
    await browser.close();
    await server.stop();
  }
}
