import { isDeepStrictEqual } from 'node:util';
import { COUNT_TEXTURES } from '../scripts/texture-count.ts';
import {
  expectPhase,
  expectTick,
  expectTitle,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
} from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';
import { NO_WRONG_ROWS, uploadCheck } from './support/uploads.ts';

test.use({ hasSound: true });

/** Runs in the page: holds on to every canvas that is drawn on, as Safari may. */
function hoardCanvases() {
  const hoard = new Set();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (kind === '2d') hoard.add(this);
    return getContext.call(this, kind, options);
  };
  window.filledCanvases = () => [...hoard].filter(({ width }) => width > 1).length;
}

async function countNow(page) {
  const devTools = await page.context().newCDPSession(page);
  const counts = await page.evaluate(() => ({
    textures: window.liveTextures(),
    canvases: window.filledCanvases(),
  }));
  for (const expression of ['window', 'document']) {
    const { result } = await devTools.send('Runtime.evaluate', { expression });
    const { listeners } = await devTools.send('DOMDebugger.getEventListeners', {
      objectId: result.objectId,
    });
    counts[expression] = listeners.length;
  }
  return counts;
}

/** What is let go of is freed over the next few frames. */
async function census(page) {
  for (;;) {
    const counts = await countNow(page);
    await page.waitForTimeout(300);
    if (isDeepStrictEqual(await countNow(page), counts)) return counts;
  }
}

test('restarts and trips to the lobby leak no textures, canvases or listeners', async ({
  page,
  context,
}) => {
  await takeControl(context);
  await skipPixels(context);
  await context.addInitScript(COUNT_TEXTURES);
  await context.addInitScript(hoardCanvases);
  await startPlaying(page, 'quillstorm');

  async function goRound() {
    await page.evaluate(() => location.assign('#/'));
    await page.getByRole('link', { name: 'Play Quillstorm' }).click();
    await expectTitle(page);
    await page.keyboard.press('Enter');
    await expectPhase(page, 'playing');
    for (let restart = 0; restart < 5; restart++) {
      await page.keyboard.press('r');
      await passTicks(page, 15);
      await expectTick(page, 15);
    }
  }

  await goRound();
  const first = await census(page);
  expect(first.textures).toBeGreaterThan(0);
  for (let round = 0; round < 3; round++) await goRound();
  await expect.poll(() => countNow(page)).toEqual(first);
});

test('art baked again for a larger window frees the old first, and is drawn', async ({
  page,
  context,
}) => {
  await takeControl(context);
  await context.addInitScript(COUNT_TEXTURES);
  await context.addInitScript(hoardCanvases);
  await startPlaying(page, 'quillstorm');
  await passTicks(page, 1);
  const before = (await census(page)).textures;

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.evaluate(() => {
    const { texImage2D } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.texImage2D = function (...args) {
      window.uploaded = true;
      window.mostTextures = Math.max(window.mostTextures ?? 0, window.liveTextures());
      texImage2D.apply(this, args);
    };
  });
  await expect
    .poll(async () => {
      await passTicks(page, 1);
      return page.evaluate(() => window.uploaded);
    })
    .toBe(true);
  expect(await page.evaluate(() => [window.liveTextures(), window.mostTextures])).toEqual([
    before,
    before,
  ]);
});

test('a texture that is sent in strips arrives whole, also in WebGL 1', async ({ page }) => {
  for (const kind of ['webgl2', 'webgl']) {
    expect(await page.evaluate(await uploadCheck(kind))).toEqual(NO_WRONG_ROWS);
  }
});
