import { readFileSync } from 'node:fs';
import { readGolden } from '../goldens/catalogue.ts';
import { readReleases } from '../samples/catalogue.ts';
import { expectPhase, expectTick, openTitle, passTicks, startPlaying } from './support/arcade.ts';
import { expectNoViolation } from './support/axe.ts';
import { expect } from './support/fixtures.ts';
import { gameOver, giveName, loseQuickly, playToEnd, test } from './support/records.ts';
import { clearShared, storeShared } from './support/stored.ts';
import { button, dropFile } from './support/workshop.ts';

const OLD_EXPORT = readReleases()[0].pathOf('export.json');

async function playAndQuit(page, mode, ticks) {
  await page.getByRole('button', { name: mode }).first().click();
  await passTicks(page, ticks);
  await page.keyboard.press('Escape');
  await button(page, 'Save and quit').click();
}

test('each mode’s run is in the list, to be continued or deleted, whatever another app does', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAskedToPersist = true);
  });
  await openTitle(page, 'joust');
  await storeShared(page, 1, 'another app’s');
  await playAndQuit(page, 'Classic', 200);
  await playAndQuit(page, /^Arcade/, 210);
  await playAndQuit(page, /^Play/, 220);
  expect(await page.evaluate(() => window.wasAskedToPersist)).toBe(true);
  await page.getByRole('link', { name: 'Saved runs (3)' }).click();
  await clearShared(page);
  await page.reload();

  const rows = page.getByRole('row');
  await expect(rows).toHaveText([/Last played/, /wave 1Normal · 0:03.*\d{4}/, /Arcade/, /Classic/]);
  await expectNoViolation(page, 'saved runs');
  await page.getByRole('button', { name: 'Delete Joust · Arcade' }).click();
  await button(page, 'Delete').click();
  await expect(rows).toHaveCount(3);
  await page.getByRole('link', { name: 'Classic' }).click();
  await expectTick(page, 200);
  await page.goto('./#/player');
  await expect(page.getByText('has not promised to keep your data')).toBeVisible();
});

test('a reload in mid-fight comes back at the very tick', async ({ page }) => {
  await startPlaying(page, 'quillstorm');
  await passTicks(page, 233);
  await page.reload();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expectTick(page, 233);
});

test('a run that is finished in one tab is offered by no other', async ({ page, context }) => {
  await startPlaying(page, 'quillstorm');
  await passTicks(page, 200);
  await page.keyboard.press('Escape');
  const other = await context.newPage();
  await other.goto('./#/quillstorm/continue');
  await expectTick(other, 200);
  await other.evaluate(() => window.showFrame(0));
  await other.keyboard.press('Escape');
  await playToEnd(other);

  await expect(page.getByText('in another tab')).toBeVisible();
  for (const tab of [page, other]) {
    await expect(tab.getByRole('button', { name: /Continue|Back to|Resume/ })).toHaveCount(0);
  }
});

test('a dropped replay is watched, and a dropped export asks before it changes the player', async ({
  page,
}) => {
  await loseQuickly(page);
  await giveName(page, 'Bob');
  await expect(gameOver(page)).toContainText('#1');
  await page.goto('./#/runs');
  await expect(page.getByRole('row')).toHaveCount(2);
  await dropFile(page, 'renamed.bin', readGolden('joust-classic-1').bytes);
  await expectPhase(page, 'playing');

  await dropFile(page, 'data.txt', readFileSync(OLD_EXPORT));
  const question = page.getByRole('dialog', { name: 'Import' });
  await expect(question).toContainText(/Adds 3 finished runs.*4 saved runs.*another player’s/);
  await expectNoViolation(page, 'import');
  await page.keyboard.press('Escape');
  await page.goto('./#/runs');
  await expect(page.getByRole('row')).toHaveCount(2);

  await dropFile(page, 'data.json', readFileSync(OLD_EXPORT));
  await button(page, 'Import, and stay Bob').click();
  await expect(page.getByText('Imported.')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue('Bob');
  await page.goto('./#/runs');
  await expect(page.getByRole('row')).toHaveCount(5);
});
