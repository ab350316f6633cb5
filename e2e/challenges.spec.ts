import { seedsOf } from '../src/engine/luck.ts';
import { findGame } from '../src/games/games.ts';
import {
  expectPhase,
  expectTick,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
  tickOf,
  twinRun,
} from './support/arcade.ts';
import { expect } from './support/fixtures.ts';
import { gameOver, giveName, playToEnd, test, withoutServer } from './support/records.ts';
import { savedReplay } from './support/stored.ts';

const challenge = (page) => page.getByRole('dialog', { name: 'Challenge' });
const score = (page) => page.getByTestId('score');

/** Another player, on a device of their own. */
async function openFriend(browser, baseURL) {
  const context = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  await takeControl(context);
  await skipPixels(context);
  await context.addInitScript(() => {
    window.AudioContext = undefined;
    crypto.getRandomValues = (array) => array.fill(9);
  });
  return context.newPage();
}

/** Ada fires to both sides until she has scored, is overrun, and presses "Beat this". */
async function shareRun(page) {
  await startPlaying(page, 'quillstorm');
  await page.mouse.down();
  for (let side = 0; (await score(page).textContent()) === '0'; side = 719 - side) {
    await page.mouse.move(side, 365);
    await passTicks(page, 30);
  }
  await page.mouse.up();
  await playToEnd(page);
  const points = await page.locator('.final-score strong').textContent();
  await giveName(page, 'Ada');
  await page.getByRole('link', { name: 'Beat this' }).click();
  return { points, link: await page.getByRole('textbox', { name: 'Link' }).inputValue() };
}

/** The ghost joins a moment after its run has started. */
async function expectGap(page, gap) {
  await expect(async () => {
    await page.evaluate(() => window.showFrame(0));
    await expect(score(page)).toHaveAttribute('data-gap', gap, { timeout: 100 });
  }).toPass({ intervals: [50] });
}

async function accept(page, points) {
  await expect(challenge(page).getByRole('heading')).toHaveText('Beat Ada’s run');
  await expect(challenge(page)).toContainText(`${points} points`);
  await page.evaluate(() => window.showFrame(0));
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
  await expectGap(page, '±0');
}

test('one player shares a run, another races its ghost, and both are on its board', async ({
  page,
  browser,
  baseURL,
}) => {
  const { points, link } = await shareRun(page);
  expect(link).toMatch(/\/c\/[0-9a-f]{32}$/);

  const friend = await openFriend(browser, baseURL);
  await friend.goto(link);
  await accept(friend, points);
  await playToEnd(friend);
  await expect(gameOver(friend)).toContainText(`${points} points short of Ada`);
  await expect(score(friend)).toHaveAttribute('data-gap', /^−/);
  await giveName(friend, 'Bob');
  await expect(gameOver(friend)).toContainText('Sent to the challenge');
  await friend.getByRole('button', { name: 'Challenge board' }).click();
  await expect(challenge(friend).getByRole('rowheader')).toHaveText([/^Ada/, /^Bob/]);

  await friend.goto('./#/boards/quillstorm/standard/all');
  await expect(friend.getByRole('rowheader')).toHaveText(['Ada']);
  await friend.goto('./#/challenge/0123');
  await expect(friend.getByText('The link is damaged')).toBeVisible();
  await friend.goto(`./c/${'f'.repeat(32)}`);
  await expect(friend.getByText('This server has no such challenge')).toBeVisible();
  await friend.context().close();
});

test('with no server the link carries the run, whose ghost outlasts a reload and a restart', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await withoutServer(context);
  const { points, link } = await shareRun(page);
  await expect(page.getByText('The link carries the run itself')).toBeVisible();

  const friend = await openFriend(browser, baseURL);
  await withoutServer(friend.context());
  await friend.goto(`${link}).`);
  await accept(friend, points);
  while (!(await score(friend).getAttribute('data-gap')).startsWith('−'))
    await passTicks(friend, 15);
  await friend.keyboard.press('Escape');
  await expectGap(friend, /^−/);
  const [gap, tick] = [await score(friend).getAttribute('data-gap'), await tickOf(friend)];
  await friend.getByRole('button', { name: 'Ghost: on' }).click();
  await friend.evaluate(() => window.showFrame(0));
  await expect(score(friend)).not.toHaveAttribute('data-gap');
  await friend.getByRole('button', { name: 'Ghost: off' }).click();
  const { deal } = (await savedReplay(friend, 'quillstorm')).setup;

  await friend.goto('./#/');
  await friend.reload();
  await friend.getByRole('link', { name: 'Continue' }).click();
  await expectTick(friend, tick);
  await expectGap(friend, gap);
  await friend.getByRole('button', { name: 'Restart' }).click();
  await expectGap(friend, '±0');
  await playToEnd(friend);
  await expect(gameOver(friend)).not.toContainText(/best/i);
  await friend.getByRole('button', { name: 'Skip' }).click();
  await friend.getByRole('button', { name: 'Challenge board' }).click();
  await expect(challenge(friend).getByRole('rowheader')).toHaveCount(2);
  expect(deal).toBe(seedsOf((await twinRun(findGame('quillstorm'), 'standard')).setup).deal);
  await friend.context().close();
});
