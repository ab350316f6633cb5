/** Ordinary states of a browser, which the page must bear. */
import {
  expectPhase,
  openTitle,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
  tickOf,
} from './support/arcade.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/static-host.ts';

test.use({ viewport: { width: 480, height: 270 } });
test.beforeEach(({ context }) => Promise.all([takeControl(context), skipPixels(context)]));

/** Runs in the page. As Chrome's translator does, but into capitals. */
function translate() {
  const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || text.parentElement.closest('font')) continue;
    const font = document.createElement('font');
    font.append(document.createElement('font'));
    font.firstChild.append(text.data.toUpperCase());
    text.replaceWith(font);
  }
}

test('a translated page reads as an untranslated one, through play and menus', async ({
  context,
}) => {
  const readings = [];
  for (const isTranslated of [false, true]) {
    const page = await context.newPage();
    const seen = [];
    const look = async (selector) => {
      if (isTranslated) await page.evaluate(translate);
      seen.push(await page.locator(selector).textContent());
    };
    await startPlaying(page, 'quillstorm');
    await page.keyboard.press('Tab');
    await page.mouse.move(0, 200);
    await page.mouse.down();
    for (let turn = 0; turn < 8; turn++) {
      await passTicks(page, 30);
      await look('.hud');
      await look('.stats-panel');
    }
    await page.mouse.up();
    await page.goto('./#/settings');
    for (const tab of ['Sound', 'Comfort']) {
      await page.getByRole('tab', { name: tab }).press('Enter');
      await look('.settings');
    }
    for (const key of ['ArrowLeft', 'ArrowRight']) {
      await page.getByRole('slider').first().press(key);
      await look('.settings');
    }
    readings.push(seen);
    await page.close();
  }

  const [plain, translated] = readings;
  expect(new Set(plain).size).toBeGreaterThan(10);
  expect(translated).toEqual(plain.map((text) => text.toUpperCase()));
});

test('on a denser screen the canvas gets finer; times rounded to 100 ms move every frame', async ({
  page,
  context,
}) => {
  await startPlaying(page, 'joust');
  const canvas = page.locator('.stage canvas');
  await expect(canvas).toHaveAttribute('width', '480');
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setDeviceMetricsOverride', {
    ...page.viewportSize(),
    deviceScaleFactor: 2,
    mobile: false,
  });
  await page.waitForFunction(() => devicePixelRatio === 2, null, { polling: 20 });
  await passTicks(page, 1);
  await expect(canvas).toHaveAttribute('width', '960');

  const showFrames = (steps) =>
    page.evaluate((steps) => steps.map((ms) => window.showFrame(ms)), steps);
  const STILL = [0, 0, 0, 0, 0];
  await showFrames([1, 2, 3, 4].flatMap(() => [...STILL, 100]));
  const before = await tickOf(page);
  await showFrames(STILL);
  await expect.poll(() => tickOf(page)).toBeGreaterThan(before);
});

test('sound is asked for past an iPhone’s silent switch, unless the game is muted', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.audioSession = { type: 'auto' };
  });
  const kind = () => expect.poll(() => page.evaluate(() => navigator.audioSession.type));
  await startPlaying(page, 'joust');
  await kind().toBe('playback');
  await page.keyboard.press('m');
  await kind().toBe('ambient');
});

test('in forced colours a bar shows its fill, and what is chosen is marked', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  const lookOf = (locator) =>
    locator.first().evaluate((element) => {
      const { background, boxShadow, borderStyle } = getComputedStyle(element);
      return { background, boxShadow, borderStyle };
    });
  async function expectMarked(group, state) {
    const chosen = await lookOf(page.locator(`${group} [${state}=true]`));
    expect(chosen, group).not.toEqual(await lookOf(page.locator(`${group} [${state}=false]`)));
  }

  await startPlaying(page, 'quillstorm');
  expect((await lookOf(page.locator('.health .meter-fill'))).background).toContain('232, 72, 79');
  await page.goto('./#/boards');
  await expectMarked('.records', 'aria-selected');
  expect((await lookOf(page.locator('.records .button'))).borderStyle).toBe('solid');
  await page.goto('./#/teddyball/levels');
  await page.getByRole('button', { name: 'New level' }).press('Enter');
  await expectMarked('.editor-tabs', 'aria-selected');
  for (const group of ['.editor-tools', '.editor-parts', '.editor-colours']) {
    await expectMarked(group, 'aria-pressed');
  }
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('offline play returns after another app has cleared the caches', async ({
    page,
    context,
  }) => {
    const countKept = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    await page.goto('./');
    await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    const whole = await countKept();
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await expect.poll(countKept).toBe(whole);

    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await context.setOffline(true);
    await page.reload();
    await openTitle(page, 'joust');
    await page.keyboard.press('Enter');
    await expectPhase(page, 'playing');
  });
});
