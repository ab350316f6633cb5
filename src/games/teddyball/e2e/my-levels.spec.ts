import { readFileSync } from 'node:fs';
import { skipPixels, takeControl } from '../../../../e2e/support/arcade.ts';
import { expectNoViolation } from '../../../../e2e/support/axe.ts';
import { expect, test } from '../../../../e2e/support/fixtures.ts';
import { storedKeys } from '../../../../e2e/support/stored.ts';
import {
  button,
  chooseFile,
  dropFile,
  expectTargets,
  SHELF,
  serveAndWin,
} from '../../../../e2e/support/workshop.ts';
import { encodeLink } from '../level/link.ts';
import { setOf } from '../level/testing/lbreakout-set.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const titles = (page) => page.getByRole('heading', { level: 3 });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

test('an LBreakout2 set dropped on the lobby plays as a pack, past its unplayable level', async ({
  page,
  context,
}) => {
  await takeControl(context);
  await skipPixels(context);
  const set = setOf(
    { name: 'Fuse', author: 'Ada', bricks: [...Array(9).fill(''), '*'.repeat(14)] },
    { name: 'Vault', bricks: ['EEE', 'EdE', 'EEE'] },
    { name: 'Flag', author: 'Grace', bricks: ['ggccdd'], bonuses: ['g'] },
  );
  await page.goto('./');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await dropFile(page, 'Samples', set);
  await expect(titles(page)).toHaveText(['1 · Fuse', '2 · Vault', '3 · Flag']);
  await expect(page.getByRole('listitem').nth(1)).toContainText(/Not playable.*sealed off/);
  await expect(page.getByText(/no match.*: gold/)).toBeVisible();
  await expectNoViolation(page, 'a pack');

  await button(page, 'Play the pack').click();
  await expect(page.getByText('By Ada')).toBeVisible();
  await serveAndWin(page);
  await page.getByRole('button', { name: 'Next level' }).click();
  await expect(page.getByText('By Grace')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Back to the pack').click();
  await expect(page.getByText('3 levels · 1 not playable · 1 cleared')).toBeVisible();
});

test('a bad file or link gets its cause, and nothing is stored', async ({ page }) => {
  await page.goto(SHELF);
  for (const [name, content, cause] of [
    ['letter.txt', 'Dear Ada', /line 1: unknown letter "D"/],
    ['empty.txt', '', /is empty/],
    ['picture.png', '\x89PNG\0\0', /not UTF-8 text/],
    ['long.txt', '1\n'.repeat(40_000), /limit is 64 KiB/],
    ['huge.txt', '1'.repeat(2 ** 20 + 1), /limit is 1 MiB/],
  ]) {
    await chooseFile(page, name, content);
    await expect(page.getByText(`${name} was not opened`)).toContainText(cause);
  }
  for (const [data, cause] of [
    [encodeLink('111').slice(0, -2), 'damaged or cut short'],
    [encodeLink('###'), 'nothing to break'],
  ]) {
    await page.goto(`./#/teddyball/level/${data}`);
    await expect(page.getByRole('dialog')).toContainText(cause);
  }
  expect(await storedKeys(page)).toEqual([]);
});

test('levels are packed, ordered and deleted, and come back from their files and from exported data', async ({
  page,
}) => {
  await page.goto(SHELF);
  await button(page, 'New pack').click();
  await page.getByLabel('Pack name').fill('Best of');
  for (const name of ['One', 'Two']) {
    await page.goto(SHELF);
    await expect(button(page, 'New pack')).toBeVisible();
    await chooseFile(page, 'level.txt', `\uFEFFname: ${name}\r\n1x1 \r\n`);
    await expectTargets(page, 3);
    await page.getByRole('link', { name: '‹ Back' }).click();
    await button(page, `More for ${name}`).click();
    await page.getByLabel('Pack', { exact: true }).selectOption('Best of');
    await expect(button(page, 'Earlier')).toBeVisible();
    if (name === 'One') await page.keyboard.press('Escape');
  }
  await button(page, 'Earlier').click();
  await expect(page.getByText('1 of 2')).toBeVisible();
  await expectNoViolation(page, 'a level’s dialog');
  await button(page, 'Share or save').click();
  const levelFile = await download(page, 'Save as a text file');
  await page.keyboard.press('Escape');
  await expectNoViolation(page, 'My levels');
  await page.getByRole('link', { name: 'Best of' }).click();
  await expect(titles(page)).toHaveText(['1 · Two', '2 · One']);
  const packAddress = page.url();
  const packFile = await download(page, 'Save as a file');
  await page.goto('./#/player');
  const data = await download(page, 'Export');

  await page.goto(packAddress);
  await button(page, 'Delete pack').click();
  await button(page, 'Delete').click();
  await expect.poll(() => storedKeys(page)).toEqual([]);
  await expect(button(page, 'New pack')).toBeVisible();

  await page.goto('./#/player');
  await expect(button(page, 'Import')).toBeVisible();
  await chooseFile(page, 'data.json', data);
  await button(page, 'Import it').click();
  await expect(page.getByText('Imported.')).toBeVisible();
  await dropFile(page, 'pack.txt', String(packFile));
  await expect(titles(page)).toHaveText(['1 · Two', '2 · One']);
  await dropFile(page, 'two.txt', String(levelFile));
  await expectTargets(page, 3);
  await page.goto(SHELF);
  await expect(titles(page)).toHaveText(['Best of', 'Best of', 'Two']);
  await expect(page.getByText('2 levels')).toHaveCount(2);
});
