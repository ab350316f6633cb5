/** The daily, trophies and the wardrobe, as a player meets them. */
import { readFileSync } from 'node:fs';
import { readGolden } from '../goldens/catalogue.ts';
import { decodeReplay, encodeReplay } from '../src/engine/replay/file.ts';
import { runIdOf } from '../src/engine/replay/run-id.ts';
import { expectPhase, openTitle, passTicks, tickOf } from './support/arcade.ts';
import { expect } from './support/fixtures.ts';
import { gameOver, giveName, playToEnd, setClock, test, withoutServer } from './support/records.ts';
import { savedReplay, store } from './support/stored.ts';

const daily = (page) => page.getByRole('dialog', { name: 'Daily' });
const teaser = (page) => page.getByRole('link', { name: 'Joust Daily' });

/** Flies into the lava, again and again. */
async function loseDaily(page) {
  await expect(daily(page).getByRole('heading')).toHaveText('Joust daily');
  await page.evaluate(() => window.showFrame(0));
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
  await page.keyboard.down('ArrowRight');
  await playToEnd(page);
  await page.keyboard.up('ArrowRight');
}

test('a device with a wrong clock plays the server’s daily, ranks, and passes its result on', async ({
  page,
  request,
}) => {
  await page.goto('./api/health');
  await setClock(page, '2031-05-05T12:00:00Z');
  await page.goto('./');
  await expect(teaser(page)).not.toHaveText('Joust Daily');
  await teaser(page).click();
  await loseDaily(page);
  await expect(gameOver(page)).toContainText('Next trophy: ');
  await giveName(page, 'Ada');
  await expect(gameOver(page)).toContainText('Sent to the day’s board');

  await page.getByRole('link', { name: 'Share result' }).click();
  const text = await page.getByRole('textbox', { name: 'Result' }).inputValue();
  const [, day] =
    /^Tricade · Joust daily .*\n[🟩🟥⬛]{8}\n.* of 8 · try 1\n.*#\/daily\/joust\/(.*)$/u.exec(text);
  const { id } = await (await request.get(`./api/daily/joust?day=${day}`)).json();
  const { entries } = await (await request.get(`./api/challenges/${id}`)).json();
  expect(entries).toMatchObject([{ name: 'Ada' }]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save the picture' }).click(),
  ]);
  const picture = readFileSync(await download.path());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1200]);

  await page.goto('./#/');
  await expect(teaser(page)).toContainText('Played');
  await page.goto('./#/daily/joust/2031-05-05');
  await expect(page.getByText('That day has not come yet')).toBeVisible();
});

test('with no server the daily comes from the date, and an old day plays unranked', async ({
  page,
  context,
}) => {
  await withoutServer(context);
  await page.goto('./#/daily');
  await page.locator('.daily-archive').getByRole('link', { name: 'Joust' }).nth(3).click();
  await expect(daily(page)).toContainText('the deal comes from the date');
  await expect(daily(page)).toContainText('This day’s board has closed');
  await loseDaily(page);
  await expect(gameOver(page)).toContainText('Not ranked: that day’s board has closed');
  await page.goto('./#/daily');
  await expect(page.locator('.daily-archive a').filter({ hasText: '✓' })).toHaveCount(1);
});

test('a run of 0.1.0 earns its trophies, which lead to their moments and open the wardrobe', async ({
  page,
}) => {
  const golden = decodeReplay(readGolden('joust-tuned-1').bytes);
  const replay = { ...golden, setup: { ...golden.setup, bot: false } };
  const { game, mode, rules, playerId } = replay.setup;
  const id = runIdOf(replay);
  const delivery = { state: 'unranked', reason: '' };
  const note = { id, game, mode, rules, playerId, score: 1, stage: 1, label: '', at: 1, delivery };
  await page.goto('./');
  await store(page, `tricade.run.${id}`, { version: 1, value: note });
  await store(page, `tricade.file.${id}`, { version: 1, value: encodeReplay(replay) });

  await page.goto('./#/trophies/joust');
  await page
    .getByRole('link', { name: /Opens .*Watch/ })
    .last()
    .click();
  const moment = Number(page.url().split('/').at(-1));
  await expectPhase(page, 'playing');
  while ((await tickOf(page)) < moment - 360) await page.evaluate(() => window.showFrame(0));
  expect(await tickOf(page)).toBe(moment - 360);

  await page.goto('./#/wardrobe/joust');
  const locked = page.getByRole('button', { name: ', locked' }).last();
  await locked.click();
  await expect(page.getByRole('status').filter({ hasText: /^Earn / })).toBeVisible();
  await expect(locked).toHaveAttribute('aria-pressed', 'false');
  const open = page.locator('.cosmetic:not(.is-locked, :first-of-type)').first();
  await open.press('Enter');
  await expect(open).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('switch', { name: 'Open everything' }).click();
  await expect(locked).toHaveCount(0);

  // The demo wears it too, so the run's start has no atlas to bake.
  await openTitle(page, 'joust');
  await page.evaluate(() => {
    window.uploads = 0;
    WebGL2RenderingContext.prototype.texImage2D = () => window.uploads++;
  });
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
  await passTicks(page, 150);
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => window.uploads)).toBe(0);
  await expect
    .poll(async () => Object.keys((await savedReplay(page, 'joust'))?.setup.costumes[0] ?? {}))
    .toHaveLength(1);
});
