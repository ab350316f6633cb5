/** How long a player waits to continue a long run, or to seek to its end in the viewer. */

import type { Browser, Page } from '@playwright/test';
import { readGolden } from '../goldens/catalogue.ts';
import { importGames } from '../scripts/bundle.ts';
import { startSiteServer } from '../scripts/site-server.ts';
import { decodeReplay, encodeReplay } from '../src/engine/replay/file.ts';
import { playOn } from '../src/engine/replay/playback.ts';
import type { Replay } from '../src/engine/replay/replay.ts';
import { loadRuleSet } from '../src/engine/rule-set.ts';
import { replayOf, startRun } from '../src/engine/run.ts';
import { minutes } from '../src/engine/time.ts';
import { median, type Result } from './result.ts';

const TICKS = minutes(20);
const VISITS = 3;
const MOST_SECONDS = 2;
const VIEWPORT = { width: 480, height: 270 };

/** The two games that take the longest to play again, and their runs that last long enough. */
const GOLDENS = ['quillstorm-endless-1', 'teddyball-marathon-1'];

async function startOf(golden: string): Promise<Replay> {
  const replay = decodeReplay(readGolden(golden).bytes);
  if (replay.ticks <= TICKS) throw new Error(`${golden} is too short`);
  const game = (await importGames()).findGame(replay.setup.game);
  const run = startRun(await loadRuleSet(game, replay.setup), replay.setup);
  playOn(run, replay, TICKS);
  return replayOf(run);
}

/** From the key press until the page says that it is at the last tick, by the page's own clock. */
async function secondsAfter(page: Page, key: string): Promise<number> {
  await page.evaluate((tick) => {
    const { dataset } = document.body;
    addEventListener('keydown', () => performance.mark('pressed'), { capture: true });
    new MutationObserver(() => {
      if (!document.querySelector(`[data-tick="${tick}"]`)) return;
      dataset.waited ??= String(performance.measure('wait', 'pressed').duration);
    }).observe(document.body, { subtree: true, attributeFilter: ['data-tick'] });
  }, TICKS);
  await page.keyboard.press(key);
  return Number(await page.locator('[data-waited]').getAttribute('data-waited')) / 1000;
}

async function timeContinuing(page: Page, replay: Replay): Promise<number> {
  const { game } = replay.setup;
  const save = { version: 1, value: { replay, score: 0, stage: 1, label: 'a long run' } };
  await page.goto('./');
  await page.getByRole('link', { name: 'My runs' }).waitFor();
  // As 0.1.0 saved it. The title screen moves it before it offers Continue, so that is not timed.
  await page.evaluate(
    ([key, value]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('keyval-store');
        opening.addEventListener('success', () => {
          const writing = opening.result.transaction('keyval', 'readwrite');
          writing.objectStore('keyval').put(value, key);
          writing.addEventListener('complete', resolve);
        });
      }),
    [`tricade.save.${game}`, save] as const,
  );
  await page.goto(`./#/${game}`);
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  return secondsAfter(page, 'c');
}

async function timeSeeking(page: Page, replay: Replay): Promise<number> {
  const buffer = Buffer.from(encodeReplay(replay));
  await page.goto('./#/runs');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'long.tricade', mimeType: 'application/octet-stream', buffer });
  await page.getByRole('slider').focus();
  return secondsAfter(page, 'End');
}

export async function measureWinding(browser: Browser): Promise<Result[]> {
  const { address, stop } = await startSiteServer();
  const results: Result[] = [];
  try {
    for (const golden of GOLDENS) {
      const replay = await startOf(golden);
      for (const [what, time] of Object.entries({ continue: timeContinuing, seek: timeSeeking })) {
        const times: number[] = [];
        for (let visit = 0; visit < VISITS; visit++) {
          const page = await browser.newPage({
            baseURL: address,
            viewport: VIEWPORT,
            serviceWorkers: 'block',
          });
          times.push(await time(page, replay));
          await page.close();
        }
        const name = `${replay.setup.game}.${what}.20min`;
        results.push({ name, value: median(times), unit: 's', atMost: MOST_SECONDS });
      }
    }
    return results;
  } finally {
    stop();
  }
}
