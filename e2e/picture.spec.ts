import { expectPhase, expectTick, passTicks, startPlaying, takeControl } from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';
import { continueRun } from './support/moments.ts';
import { atFork, rushTo } from './support/rush.ts';

function withholdWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

/** Counts the pixels of the porcupine's red scarf in a box of the canvas, straight after a frame. */
function countScarfPixels([x, y, width, height]) {
  window.showFrame(0);
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  pen.drawImage(document.querySelector('.stage canvas'), -x, -y);
  const { data } = pen.getImageData(0, 0, width, height);
  let count = 0;
  for (let index = 0; index < data.length; index += 4) {
    if (data[index] > 170 && data[index + 1] < 80 && data[index + 2] < 80) count++;
  }
  return count;
}

for (const hasWebGl of [true, false]) {
  test(`${hasWebGl ? 'with' : 'without'} WebGL the porcupine is drawn where it stands`, async ({
    page,
    context,
  }) => {
    await takeControl(context);
    if (!hasWebGl) await context.addInitScript(withholdWebGl);
    await startPlaying(page, 'quillstorm');
    await passTicks(page, 2);

    // It starts at (720, 725), and the window is half the world's size.
    expect(await page.evaluate(countScarfPixels, [340, 345, 40, 30])).toBeGreaterThan(5);
    expect(await page.evaluate(countScarfPixels, [280, 345, 40, 30])).toBe(0);
  });
}

for (const game of ['joust', 'teddyball']) {
  test(`without WebGL ${game} is drawn and plays`, async ({ page, context }) => {
    await takeControl(context);
    await context.addInitScript(withholdWebGl);
    await startPlaying(page, game);
    await passTicks(page, 30);
    await expectTick(page, 30);
    const colours = await page.locator('.stage canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours).toBeGreaterThan(1000);
  });
}

/** Of those on show: how many there are, and how many are blank, blurred or far too large. */
function surveyPictures(canvases) {
  const shown = canvases.filter((canvas) => canvas.checkVisibility());
  const isRight = (canvas) => {
    const { width, height, clientWidth } = canvas;
    if (clientWidth === 0 || width < clientWidth || width > 2 * clientWidth + 2) return false;
    return canvas.getContext('2d').getImageData(0, 0, width, height).data.some(Boolean);
  };
  return { hasSeveral: shown.length > 5, wrong: shown.filter((canvas) => !isRight(canvas)).length };
}

test('a choice’s pictures are painted at the size shown, and again in a larger window', async ({
  page,
  context,
}) => {
  await takeControl(context);
  await continueRun(page, rushTo(atFork));
  const survey = () => page.locator('.menu canvas').evaluateAll(surveyPictures);
  await expect.poll(survey).toEqual({ hasSeveral: true, wrong: 0 });
  await page.setViewportSize({ width: 1440, height: 810 });
  await expect.poll(survey).toEqual({ hasSeveral: true, wrong: 0 });
});

function loseContext() {
  const context = document.querySelector('.stage canvas').getContext('webgl2');
  window.loser = context.getExtension('WEBGL_lose_context');
  window.loser.loseContext();
}

test('a lost WebGL context pauses; the picture comes back with it, or else is made anew', async ({
  page,
  context,
}) => {
  const scarfPixels = () => expect.poll(() => page.evaluate(countScarfPixels, [340, 345, 40, 30]));
  await takeControl(context);
  await startPlaying(page, 'quillstorm');
  await passTicks(page, 2);
  await page.evaluate(loseContext);
  await expectPhase(page, 'paused');
  await scarfPixels().toBe(0);
  await page.evaluate(() => window.loser.restoreContext());
  await scarfPixels().toBeGreaterThan(5);

  await page.keyboard.press('Escape');
  await passTicks(page, 2);
  await page.evaluate(loseContext);
  await expectPhase(page, 'paused');
  await page.evaluate(() => {
    for (let frame = 0; frame < 180; frame++) window.showFrame(1000 / 60);
  });
  await expect(page.getByText('The browser took the graphics away.')).toBeVisible();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expectTick(page, 4);
  await scarfPixels().toBeGreaterThan(5);
});
