/** Playwright drives only its own build of Firefox, so the system's is driven over WebDriver BiDi. */
import puppeteer from 'puppeteer-core';
import { dumpStores } from '../samples/stores.ts';
import { findFirefox } from '../scripts/firefox.ts';
import { readInput } from '../src/engine/input.ts';
import { describePicture, startDisplay } from './support/display.ts';
import { expect, test } from './support/fixtures.ts';
import { chooseFord, drawSeldom, enterRoom, MATCH, result, walkIntoLava } from './support/rooms.ts';
import { savedReplay } from './support/stored.ts';
import { NO_WRONG_ROWS, uploadCheck } from './support/uploads.ts';

test.skip(!findFirefox() && !process.env.TRICADE_REQUIRE_ALL_SUITES, 'Firefox is not installed');

let firefox;
let display;

test.beforeAll(async () => {
  // On Linux, even a headless Firefox has WebGL only with a display.
  display = await startDisplay();
  firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    env: { ...process.env, DISPLAY: display.name },
    defaultViewport: { width: 480, height: 270 },
    timeout: 120_000,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
});
test.afterAll(async () => {
  await firefox?.close();
  display?.stop();
});

for (const [game, key] of [
  ['quillstorm', 'd'],
  ['joust', 'ArrowRight'],
  ['teddyball', 'ArrowRight'],
]) {
  test(`${game} starts and plays in Firefox`, async ({ server }) => {
    const page = await firefox.newPage();
    page.setDefaultTimeout(90_000);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const waitForTicks = (ticks) =>
      page.waitForFunction(
        (least) => document.querySelector('main').dataset.tick >= least,
        {},
        ticks,
      );

    await page.goto(`${server.address}#/${game}`);
    await page.waitForSelector('[aria-label$="title screen"] :focus');
    await page.keyboard.press('Enter');
    await page.waitForSelector('[data-phase="playing"]');
    await page.keyboard.down(key);
    await page.keyboard.press(' ');
    await waitForTicks(90);
    await page.keyboard.up(key);
    const { colours, hasWebGl } = await page.evaluate(describePicture);
    expect(colours).toBeGreaterThan(200);
    // Elsewhere Firefox may have no display, and the game then draws without.
    if (process.env.TRICADE_REQUIRE_ALL_SUITES) expect(hasWebGl).toBe(true);

    await page.keyboard.press('Escape');
    await page.waitForSelector('[data-phase="paused"]');
    const ticks = await page.$eval('main', ({ dataset }) => Number(dataset.tick));
    await expect.poll(async () => (await savedReplay(page, game))?.ticks).toBe(ticks);
    // BiDi does not carry typed arrays out of the page, and the dump is text.
    const { indexedDB } = JSON.parse(await page.evaluate(dumpStores));
    const { id } = Object.values(indexedDB).find(({ value }) => value.setup?.game === game).value;
    const tape = Buffer.from(indexedDB[`tricade.tape.${id}`].value.inputs.$base64, 'base64');
    const view = new DataView(Uint8Array.from(tape).buffer);
    const inputs = Array.from({ length: ticks }, (_, tick) => readInput(view, tick * 5));
    expect(inputs.some(({ moveX }) => moveX > 0)).toBe(true);
    expect(inputs.some(({ buttons }) => buttons !== 0)).toBe(true);
    expect(errors).toEqual([]);
    await page.close();
  });
}

test('Chromium and Firefox play a duel to the same end', async ({ context, server }) => {
  test.slow();
  const address = `${server.address}#/joust/room/FOX123`;
  const ada = await enterRoom(context, address, 'Ada');
  await chooseFord(ada);
  const fox = await firefox.newPage();
  fox.setDefaultTimeout(MATCH.timeout);
  await fox.goto(address);
  await fox.evaluate(drawSeldom);
  await fox.waitForSelector('.seat + .seat h3');
  await fox.keyboard.press('Enter');
  await ada.keyboard.press('Enter');
  await walkIntoLava(ada);

  await expect(result(ada)).toBeVisible(MATCH);
  await fox.waitForSelector('[aria-label="Match over"]');
  const ending = () => ({
    tick: document.querySelector('main').dataset.tick,
    seats: document.querySelector('.seats').textContent,
    headline: document.querySelector('[aria-label="Match over"] h2').textContent,
    // A page whose hashes differ from the server's says so.
    notices: document.querySelectorAll('.notice').length,
  });
  const inFirefox = await fox.evaluate(ending);
  expect(inFirefox).toMatchObject({ headline: expect.stringContaining('wins!'), notices: 0 });
  expect(await ada.evaluate(ending)).toEqual(inFirefox);
  await fox.close();
});

test('a texture that is sent in strips arrives whole in Firefox', async () => {
  test.skip(!display.name, 'Firefox has no WebGL without a display');
  const page = await firefox.newPage();
  expect(await page.evaluate(await uploadCheck())).toEqual(NO_WRONG_ROWS);
  await page.close();
});
