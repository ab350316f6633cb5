/** Safari's engine, in real time and with its sound, WebGL and storage as they come. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { By, Key, until } from 'selenium-webdriver';
import { describePicture } from './support/display.ts';
import { expect, test } from './support/fixtures.ts';
import { NO_WRONG_ROWS, uploadCheck } from './support/uploads.ts';
import { hasWebKit, startWebKit } from './support/webkit.ts';

test.skip(!hasWebKit && !process.env.TRICADE_REQUIRE_ALL_SUITES, 'WebKitGTK is not installed');

const PATIENCE_MS = 60_000;

let webkit;
let driver;

test.beforeAll(async () => {
  webkit = await startWebKit();
  ({ driver } = webkit);
  // Drawing in software is most of the suite's cost.
  await driver.manage().window().setRect({ width: 480, height: 360 });
  await driver.manage().setTimeouts({ script: PATIENCE_MS });
});
test.afterEach(async () => {
  const { status, expectedStatus } = test.info();
  if (status !== expectedStatus) await takeShot(test.info().outputPath('webkit.png'));
});
test.afterAll(() => webkit?.stop());

const find = (css) => driver.wait(until.elementLocated(By.css(css)), PATIENCE_MS, css);
const press = (key) => driver.actions().sendKeys(key).perform();
const expectPhase = (phase) => find(`[data-phase="${phase}"]`);
const readTick = async () => Number(await (await find('main')).getAttribute('data-tick'));
const textsOf = (css) =>
  driver.executeScript(
    (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent),
    css,
  );

async function click(name) {
  const named = By.xpath(
    `//button[starts-with(normalize-space(), "${name}") or @aria-label="${name}"]`,
  );
  await (await driver.wait(until.elementLocated(named), PATIENCE_MS, name)).click();
}

/** The arcade makes a notice of every uncaught error, and of any trouble with storage. */
async function expectNoTrouble() {
  expect(await textsOf('.notice, [aria-label="Something went wrong"]')).toEqual([]);
}

async function reload() {
  await expectNoTrouble();
  await driver.navigate().refresh();
}

async function takeShot(path) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, await driver.takeScreenshot(), 'base64');
}

async function expectPicture(name, selector = '.stage canvas') {
  const look = () => driver.executeScript(describePicture, selector);
  await expect.poll(async () => (await look()).colours).toBeGreaterThan(200);
  const folder = process.env.TRICADE_SHOTS;
  if (folder) await takeShot(join(folder, `webkit-${name}.png`));
  return look();
}

/** Holds → and presses Space, plays on for half a second, and pauses. Gives the tick. */
async function playOn() {
  await expectPhase('playing');
  const from = await readTick();
  await driver.actions().keyDown(Key.ARROW_RIGHT).sendKeys(Key.SPACE).perform();
  await expect.poll(readTick, { timeout: PATIENCE_MS }).toBeGreaterThan(from + 30);
  await driver.actions().keyUp(Key.ARROW_RIGHT).sendKeys(Key.ESCAPE).perform();
  await expectPhase('paused');
  return readTick();
}

for (const game of ['quillstorm', 'joust', 'teddyball']) {
  test(`${game} starts, is saved, and continues after a reload in WebKit`, async ({ server }) => {
    await driver.get(`${server.address}#/${game}`);
    await find(`[aria-label="${game} title screen" i] :focus`);
    await press(Key.ENTER);
    const tick = await playOn();
    expect(await expectPicture(game)).toMatchObject({ hasWebGl: true });

    await reload();
    await click('Continue');
    await expectPhase('paused');
    expect(await readTick()).toBe(tick);
    await press(Key.ESCAPE);
    expect(await playOn()).toBeGreaterThan(tick);
    await expectNoTrouble();
  });
}

test('a level is drawn, outlasts a reload, and is won in WebKit', async ({ server }) => {
  const cell = (column) => find(`[aria-label^="Row 9, column ${column}:"]`);
  const expectTwelveTargets = () =>
    expect.poll(() => textsOf('[aria-label="Problems"]').then(String)).toContain('with 12 things');

  await driver.get(`${server.address}#/teddyball/levels`);
  // It comes once the server has answered, and moves the buttons beside it.
  await find('a[href$="/gallery"]');
  await click('New level');
  await click('Explosive');
  await click('Mirror');
  const [from, to] = [{ origin: await cell(1) }, { origin: await cell(6) }];
  await driver.actions().move(from).press().move(to).release().perform();
  await expectTwelveTargets();
  await expect.poll(() => textsOf('.editor-saved')).toEqual(['Saved']);

  await reload();
  await expectTwelveTargets();
  await expectPicture('editor', '.editor-table canvas');
  await click('Play');
  await expectPhase('playing');
  await press(Key.SPACE);
  await expectPhase('over');
  await expect.poll(() => textsOf('dialog').then(String)).toContain('Level cleared!');
  await expectNoTrouble();
});

test('a texture that is sent in strips arrives whole in WebKit', async () => {
  await driver.get('about:blank');
  expect(await driver.executeScript(`return ${await uploadCheck()}`)).toEqual(NO_WRONG_ROWS);
});
