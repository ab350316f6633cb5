import { readGolden } from '../goldens/catalogue.ts';
import { readReleases } from '../samples/catalogue.ts';
import {
  expectPhase,
  expectTick,
  openTitle,
  passTicks,
  skipPixels,
  takeControl,
  tickOf,
} from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';
import { expectReady, losePractice, takeOverAtEnd } from './support/moments.ts';
import { importFile, withoutServer } from './support/records.ts';
import { goldenUpTo, storedKeys } from './support/stored.ts';

const [SAMPLE] = readReleases();
/** In ticks. */
const COUNT_IN = 120;

test.beforeEach(({ context }) =>
  Promise.all([takeControl(context), skipPixels(context), withoutServer(context)]),
);

const button = (page, name) => page.getByRole('button', { name });

async function allStored(page) {
  const local = await page.evaluate(() => ({ ...localStorage }));
  return { local, keys: await storedKeys(page) };
}

async function watchAt(page, golden, tick) {
  const data = Buffer.from(readGolden(golden).bytes).toString('base64url');
  await page.goto(`./#/watch/data/${data}`);
  await button(page, 'Pause').click();
  await page.getByRole('slider').fill(String(tick));
  while ((await tickOf(page)) !== tick) await passTicks(page, 1);
}

test('what 0.1.0 exported is charted and can be practised, which leaves no trace', async ({
  page,
}) => {
  await page.goto('./#/figures');
  await expect(page.getByText('Nothing to chart yet')).toBeVisible();
  await page.getByRole('tab', { name: 'Player' }).click();
  await importFile(page, SAMPLE.pathOf('export.json'));
  await page.goto('./#/figures/joust/classic');
  await expect(page.getByRole('list', { name: 'latest' })).toContainText('4,700 points, wave 6');
  await expect(page.locator('.figures-bars')).toContainText('1 run');
  await expect(page.locator('.figures-chart svg')).toHaveCount(2);

  await page.goto('./#/teddyball/practice');
  await expect(button(page, /^level 2,/)).toBeFocused();
  await expect(button(page, /^level 3,/)).toBeDisabled();

  await openTitle(page, 'quillstorm');
  const before = await allStored(page);
  await page.getByRole('link', { name: 'Practice' }).press('Enter');
  await expect(button(page, /^wave 4,/)).toBeDisabled();
  await button(page, 'wave 3').press('Enter');
  await expect(page.locator('.practice-band')).toContainText('Practice from wave 3');
  await page.keyboard.press('Escape');
  const build = await page.getByRole('list', { name: 'Your build' }).textContent();
  await page.keyboard.press('Escape');
  await passTicks(page, 200);
  await page.keyboard.press('r');
  await expectTick(page, 0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('list', { name: 'Your build' })).toHaveText(build);

  // A run of one's own, taken over at its end and lost again, is not filed again.
  await page.goto('./#/runs');
  await page.getByRole('link', { name: 'Quillstorm' }).press('Enter');
  await takeOverAtEnd(page);
  await losePractice(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('timer')).toBeVisible();
  expect(await allStored(page)).toEqual(before);
});

test('two players take over a replay, try again, and go back to it', async ({ page }) => {
  await watchAt(page, 'joust-arcade-1-2-players', 1000);
  const keys = await storedKeys(page);
  await page.keyboard.press('t');
  await expect(page.getByRole('timer')).toContainText('Both players');
  await passTicks(page, COUNT_IN / 2);
  await expectTick(page, 1000);
  await passTicks(page, COUNT_IN);
  expect(await tickOf(page)).toBeGreaterThan(1030);

  await page.keyboard.press('r');
  await expectTick(page, 1000);
  await page.keyboard.press('Escape');
  await button(page, 'Back to the replay').click();
  await expect(page.getByRole('slider')).toHaveValue('1000');
  await expectPhase(page, 'paused');
  // The replay is unharmed: it would desync at its next checkpoint.
  await button(page, 'Resume').click();
  await passTicks(page, 330);
  await expectPhase(page, 'playing');
  expect(await storedKeys(page)).toEqual(keys);
});

test('a moment of choice is the player’s to make', async ({ page }) => {
  const { run } = await goldenUpTo('quillstorm-standard-1', ({ offer }) => offer);
  await watchAt(page, 'quillstorm-standard-1', run.ticks);
  await button(page, 'Play from here').click();
  await expectPhase(page, 'choosing');
  await expectReady(page);
  await page.keyboard.press('2');
  await expect(page.getByRole('timer')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('list', { name: 'Your build' })).toContainText(
    run.state.offer.cards[1].name,
  );
});
