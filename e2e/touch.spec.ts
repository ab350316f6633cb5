import { expectPhase, expectTitle, passTicks, skipPixels, takeControl } from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';
import { fingersOn, PHONE, PHONE_SIDEWAYS, pausedInputs } from './support/hands.ts';
import { goldenUpTo, storeSave } from './support/stored.ts';

test.beforeEach(({ context }) => Promise.all([takeControl(context), skipPixels(context)]));

async function tapInto(page, title, mode = /^Play/) {
  await page.goto('./');
  await page.getByRole('link', { name: `Play ${title}` }).tap();
  await expectTitle(page);
  await expect(page.locator('kbd')).toHaveCount(0);
  await page.getByRole('button', { name: mode }).tap();
  await expectPhase(page, 'playing');
  return fingersOn(page);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const control = (page, label) => middleOf(page.locator(`[data-control="${label}"]`));

/** With a further finger, whatever the others are doing. */
async function pause(page, fingers, game) {
  await fingers.put(9, ...(await middleOf(page.getByRole('button', { name: 'Pause' }))));
  await fingers.lift(9);
  return pausedInputs(page, game);
}

for (const [name, phone] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test.describe(`on a phone held ${name}`, () => {
    test.use(phone);

    test('Quillstorm: two thumbs run, jump, aim and shoot at once', async ({ page }) => {
      const fingers = await tapInto(page, 'Quillstorm');
      await expect(page.getByText('right thumb shoots')).toBeVisible();
      const [moveX, moveY] = await control(page, 'Move');
      const [aimX, aimY] = await control(page, 'Shoot');
      await fingers.put(1, moveX, moveY);
      await fingers.put(2, aimX, aimY);
      await fingers.put(1, moveX + 50, moveY - 50);
      await fingers.put(2, aimX - 50, aimY);
      await passTicks(page, 5);
      await fingers.lift(1);
      await passTicks(page, 5);

      const inputs = await pause(page, fingers, 'quillstorm');
      expect(inputs[4][0]).toEqual({ moveX: 1, moveY: 0, aim: Math.PI, buttons: 3 });
      expect(inputs[9][0]).toEqual({ moveX: 0, moveY: 0, aim: Math.PI, buttons: 2 });
      expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([
        1, 0, 0,
      ]);

      // A thumb that lifts during the pause is not still shooting after it.
      await fingers.lift(2);
      await page.getByRole('button', { name: 'Resume' }).tap();
      await passTicks(page, 1);
      expect((await pause(page, fingers, 'quillstorm'))[10][0].buttons).toBe(0);
    });

    test('Joust: one thumb slides between left and right, and the other flaps', async ({
      page,
    }) => {
      const fingers = await tapInto(page, 'Joust');
      const [steerX, steerY] = await control(page, 'Steer');
      for (const side of [-1, 1]) {
        await fingers.put(1, steerX + side * 40, steerY);
        await fingers.put(2, ...(await control(page, 'Flap')));
        await fingers.lift(2);
        await passTicks(page, 2);
      }
      const inputs = await pause(page, fingers, 'joust');
      expect(inputs.map(([{ moveX, buttons }]) => [moveX, buttons])).toEqual([
        [-1, 1],
        [-1, 0],
        [1, 1],
        [1, 0],
      ]);
    });

    test('Teddyball: a drag moves the paddle from anywhere, and a tap serves', async ({ page }) => {
      const fingers = await tapInto(page, 'Teddyball');
      const y = phone.viewport.height - 30;
      await fingers.put(1, 30, y);
      await passTicks(page, 2);
      await fingers.put(1, 110, y);
      await passTicks(page, 8);
      await fingers.lift(1);
      await passTicks(page, 1);
      await page.touchscreen.tap(200, y);
      await passTicks(page, 1);

      const inputs = (await pause(page, fingers, 'teddyball')).flat();
      const tableWidth = (await page.locator('.stage').boundingBox()).width;
      const moved = inputs.reduce((sum, { moveX }) => sum + moveX * 48, 0);
      expect(inputs[1].moveX, 'landing does not move it').toBe(0);
      expect(moved).toBeCloseTo((80 * 1.25 * 900) / tableWidth, 0);
      expect(inputs.findIndex(({ buttons }) => buttons === 1)).toBe(11);
    });
  });
}

test.describe('by touch alone', () => {
  test.use(PHONE_SIDEWAYS);

  test('two players share the screen in Joust', async ({ page }) => {
    const fingers = await tapInto(page, 'Joust', 'Two players');
    const [steerX, steerY] = await control(page, 'P1 Steer');
    await fingers.put(1, steerX + 30, steerY);
    await fingers.put(2, ...(await control(page, 'P2 Flap')));
    await passTicks(page, 1);
    expect((await pause(page, fingers, 'joust'))[0]).toMatchObject([
      { moveX: 1, buttons: 0 },
      { moveX: 0, buttons: 1 },
    ]);
  });

  test('a run is continued, a card picked, the run lost and another begun', async ({ page }) => {
    const { stored } = await goldenUpTo('quillstorm-standard-1', (state) => state.offer);
    await page.goto('./');
    await storeSave(page, 'quillstorm', stored);
    await page.reload();
    await page.getByRole('link', { name: 'Continue' }).tap();
    await page.getByRole('button', { name: 'Resume' }).tap();
    await expectPhase(page, 'choosing');

    const game = page.locator('[data-phase]');
    for (let phase = 'choosing'; phase !== 'over'; phase = await game.getAttribute('data-phase')) {
      if (phase === 'choosing') await page.locator('[data-guarded="false"] .card').first().tap();
      await passTicks(page, 60);
    }
    await expect(page.getByRole('textbox')).not.toBeFocused();
    await page.getByRole('button', { name: 'Play again' }).tap();
    await expectPhase(page, 'playing');
  });
});
