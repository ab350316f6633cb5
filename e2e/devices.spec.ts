import {
  expectPhase,
  expectTick,
  GAME_IDS,
  openTitle,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
  tickOf,
} from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';
import { savedInputs, savedReplay } from './support/stored.ts';

test.beforeEach(({ context }) => Promise.all([takeControl(context), skipPixels(context)]));

/** What the game was last told, read from the save that a pause makes. */
async function latestInput(page) {
  await passTicks(page, 2);
  await page.keyboard.press('Escape');
  await expectPhase(page, 'paused');
  const tick = await tickOf(page);
  await expect.poll(async () => (await savedReplay(page, 'quillstorm')).ticks).toBe(tick);
  await page.keyboard.press('Escape');
  await expectPhase(page, 'playing');
  return (await savedInputs(page, 'quillstorm')).at(-1);
}

test('each key of the table does its job, and none scrolls the page', async ({ page }) => {
  await startPlaying(page, 'quillstorm');
  await page.evaluate(() =>
    addEventListener('keydown', (event) =>
      document.body.setAttribute(event.code, event.defaultPrevented),
    ),
  );
  const jobs = [
    [['KeyA', 'ArrowLeft'], { moveX: -1 }],
    [['KeyD', 'ArrowRight'], { moveX: 1 }],
    [['KeyS', 'ArrowDown'], { moveY: 1 }],
    [['KeyW', 'ArrowUp', 'Space'], { buttons: 1 }],
  ];
  for (const [keys, job] of jobs) {
    for (const key of keys) {
      await page.keyboard.down(key);
      expect(await latestInput(page), key).toMatchObject({
        moveX: 0,
        moveY: 0,
        buttons: 0,
        ...job,
      });
      await page.keyboard.up(key);
      await passTicks(page, 1);
      await expect(page.locator('body')).toHaveAttribute(key, 'true');
    }
  }
});

test('on AZERTY the keys in the places of W and A jump and go left', async ({ page, context }) => {
  await startPlaying(page, 'quillstorm');
  const devTools = await context.newCDPSession(page);
  await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q' });
  expect(await latestInput(page)).toMatchObject({ moveX: -1, buttons: 1 });
});

test('game keys eat no letters in a text box', async ({ page }) => {
  await startPlaying(page, 'quillstorm');
  await passTicks(page, 10);
  await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
  await page.keyboard.type('wasd prum');
  await expect(page.getByRole('textbox')).toHaveValue('wasd prum');
  await expectPhase(page, 'playing');
  await expectTick(page, 10);
});

test('leaving the window pauses, and lets go of keys and mouse', async ({ page }) => {
  await startPlaying(page, 'quillstorm');
  await page.keyboard.down('d');
  await page.mouse.move(500, 200);
  await page.mouse.down();
  expect(await latestInput(page)).toMatchObject({ moveX: 1, buttons: 2 });

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectPhase(page, 'paused');
  await page.keyboard.press('Escape');
  expect(await latestInput(page)).toMatchObject({ moveX: 0, buttons: 0 });
});

for (const game of GAME_IDS) {
  test(`${game}: a second is 60 ticks at 30, 60 and 144 Hz, and a stall is not made up for`, async ({
    page,
  }) => {
    await startPlaying(page, game);
    for (const [hertz, tick] of [
      [30, 60],
      [60, 120],
      [144, 180],
    ]) {
      await page.evaluate((hertz) => {
        for (let frame = 0; frame < hertz; frame++) window.showFrame(1000 / hertz);
      }, hertz);
      await page.keyboard.press('p');
      await expectTick(page, tick);
      await page.keyboard.press('p');
    }
    await page.evaluate(() => window.showFrame(20_000));
    await expectTick(page, 195);
  });
}

test('the aim is true at any window size, and reaches past the edges', async ({ page }) => {
  await startPlaying(page, 'quillstorm');
  // The porcupine stands at (720, 725) of 1440×810.
  const cases = [
    { window: [1000, 405], mouse: [140, 0], world: [0, 0] },
    { window: [1000, 405], mouse: [990, 404], world: [1700, 808] },
    { window: [480, 700], mouse: [479, 0], world: [1437, 0] },
  ];
  for (const { window, mouse, world } of cases) {
    await page.setViewportSize({ width: window[0], height: window[1] });
    // The mouse's height is from the world's top, wherever an upright window puts that.
    const { y: top } = await page.locator('.stage canvas').boundingBox();
    await page.mouse.move(mouse[0], top + mouse[1]);
    const { aim } = await latestInput(page);
    const expected = Math.atan2(world[1] - 725, world[0] - 720);
    expect(Math.cos(aim - expected)).toBeGreaterThan(Math.cos(0.003));
  }
});

test.describe('sound', () => {
  test.use({ hasSound: true });
  test.beforeEach(({ context }) =>
    context.addInitScript(() => {
      // Listens in on whatever is sent to the speakers.
      const connect = AudioNode.prototype.connect;
      AudioNode.prototype.connect = function (target, ...rest) {
        if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
          const ear = this.context.createAnalyser();
          connect.call(this, ear);
          window.loudness = () => {
            const samples = new Float32Array(ear.fftSize);
            ear.getFloatTimeDomainData(samples);
            return Math.max(...samples.map(Math.abs));
          };
        }
        return connect.call(this, target, ...rest);
      };
    }),
  );
  const loudness = (page) => expect.poll(() => page.evaluate(() => window.loudness?.() ?? 0));

  test('starts at a key pressed after loading; M mutes it, and that is remembered', async ({
    page,
  }) => {
    await startPlaying(page, 'quillstorm');
    await passTicks(page, 1);
    await loudness(page).toBeGreaterThan(0.01);
    await page.keyboard.press('m');
    await loudness(page).toBeLessThan(0.0001);

    await page.reload();
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('tab', { name: 'Sound' }).click();
    await expect(page.getByRole('button', { name: 'Unmute' })).toBeVisible();
  });

  test('the music has a volume of its own', async ({ page }) => {
    await openTitle(page, 'quillstorm');
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('tab', { name: 'Sound' }).click();
    await loudness(page).toBeGreaterThan(0.01);
    await page.getByRole('slider', { name: 'Music' }).press('Home');
    await loudness(page).toBeLessThan(0.0001);
    await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('80');
  });
});
