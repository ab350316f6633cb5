/** Ascent's art and sound are fetched apart from the game's. */
import {
  expectPhase,
  expectTick,
  expectTitle,
  keepNotices,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
} from '../../../../e2e/support/arcade.ts';
import { climbTo } from '../../../../e2e/support/ascent.ts';
import { expect, test } from '../../../../e2e/support/fixtures.ts';
import { continueRun } from '../../../../e2e/support/moments.ts';

const ASCENT_FILES = /\/assets\/ascent-[^/]*$/;

test.beforeEach(({ context }) => Promise.all([takeControl(context), skipPixels(context)]));

test('the default mode fetches nothing of Ascent', async ({ page }) => {
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await startPlaying(page, 'quillstorm');
  await passTicks(page, 30);
  expect(addresses.filter((address) => ASCENT_FILES.test(address))).toEqual([]);

  await page.reload();
  await page.getByRole('button', { name: /^Ascent/ }).click();
  await expect.poll(() => addresses.some((address) => ASCENT_FILES.test(address))).toBe(true);
});

test('a saved climb that cannot be fetched says so, and is there after a reload', async ({
  page,
  context,
}) => {
  await keepNotices(context);
  const run = climbTo(({ clock, offer }) => clock > 900 && !offer);
  await continueRun(page, run);
  await page.route(ASCENT_FILES, (route) => route.abort());
  await page.reload();
  await expectTitle(page);
  await page.keyboard.press('c');
  await expect(page.getByText('could not be fetched')).toBeVisible();

  await page.unroute(ASCENT_FILES);
  await page.reload();
  await expectTitle(page);
  await page.keyboard.press('c');
  await expectPhase(page, 'paused');
  await expectTick(page, run.ticks);
});

test.describe('with the site kept', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Ascent starts for the first time with no network', async ({ page, context }) => {
    await page.goto('./');
    await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    await context.setOffline(true);
    await page.goto('./#/quillstorm');
    await expectTitle(page);
    await page.getByRole('button', { name: /^Ascent/ }).click();
    await page.getByRole('button', { name: 'Start' }).click();
    await expectPhase(page, 'playing');
    await passTicks(page, 10);
    await expect(page.getByTestId('progress')).toContainText('Act 1');
  });
});
