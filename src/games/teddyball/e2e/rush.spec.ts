import { expectPhase, expectTitle, openTitle, passTicks } from '../../../../e2e/support/arcade.ts';
import { expect } from '../../../../e2e/support/fixtures.ts';
import { allowPads, PHONE, plugIn } from '../../../../e2e/support/hands.ts';
import { continueRun, expectReady } from '../../../../e2e/support/moments.ts';
import { gameOver, giveName, test } from '../../../../e2e/support/records.ts';
import { atPair, atPerks, rushTo } from '../../../../e2e/support/rush.ts';

const dialog = (page, name) => page.getByRole('dialog', { name });
const purse = (page) => page.getByTestId('purse');
const cardNames = (page) => page.locator('.rush-name').allTextContents();
const isOnePick = ({ rush }) => !rush.way.reward.extraPicks;

test('a perk is paid for with the paddle, across a reload, and shows on the board', async ({
  page,
}) => {
  const isPriced = ({ cost }) => cost > 0;
  const run = rushTo(
    (state) => atPerks(state) && isOnePick(state) && state.rush.choice.cards.some(isPriced),
    { tough: false },
  );
  const { width } = run.state.paddle;
  const { perk, cost } = run.state.rush.choice.cards.find(isPriced);
  await continueRun(page, run);
  const names = await cardNames(page);

  await page.reload();
  await expectTitle(page);
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expectPhase(page, 'paused');
  await page.keyboard.press('Escape');
  await expectReady(page);
  expect(await cardNames(page)).toEqual(names);

  const card = page.locator('.rush-card', { has: page.getByText(perk.name, { exact: true }) });
  await card.hover();
  await expect(purse(page)).toContainText(`${width} → ${width - cost} px`);
  await card.click();
  await expect(dialog(page, 'Choose a table')).toBeVisible();
  await page.keyboard.press('2');
  await expectPhase(page, 'playing');
  await expect(page.locator('.teddy-health')).toHaveText(String(width - cost));
  await expect(page.getByRole('listitem', { name: perk.name })).toBeVisible();

  await page.mouse.move(0, 300);
  while (!(await gameOver(page).isVisible())) {
    await page.keyboard.press('Space');
    await passTicks(page, 90);
  }
  await expectReady(page);
  await expect(gameOver(page)).toContainText('Out on table');
  await giveName(page, 'Bear');
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByRole('columnheader', { name: 'Table' })).toBeVisible();
  await expect(page.locator('.records-details')).toContainText(['Danger 0']);
  await expect(page.getByRole('list', { name: 'Build' })).toContainText(perk.name);
});

test('the click and the key that served do not pick', async ({ page }) => {
  await continueRun(
    page,
    rushTo(({ table }) => table.cheerTicks === 5),
  );
  await page.mouse.move(300, 180);
  await page.mouse.down();
  await passTicks(page, 10);
  await expectPhase(page, 'choosing');
  await page.mouse.up();
  await expectReady(page);
  await page.keyboard.press('Space');
  await expect(dialog(page, 'Pick a perk')).toBeVisible();
  await expect(page.getByRole('listitem', { name: 'Empty slot' })).toHaveCount(6);
});

test('a gamepad chooses a danger that a win has opened, and a table', async ({ page, context }) => {
  await allowPads(context);
  await openTitle(page, 'teddyball');
  await page.evaluate(() => {
    localStorage.setItem('tricade.dangers', '{"version":1,"value":{"teddyball/rush":0}}');
  });
  const pad = await plugIn(page);
  await page.getByRole('button', { name: /^Rush/ }).click();
  await expect(page.getByRole('tab', { name: 'Danger 2' })).toBeDisabled();
  await pad.press('right');
  await expect(page.getByRole('heading', { name: /Danger 1/ })).toBeVisible();
  await pad.press('A');
  await expect(dialog(page, 'Choose a table')).toHaveAttribute('data-guarded', 'false');
  const [, wild] = await cardNames(page);
  await pad.press('right');
  await pad.press('A');
  await expect(page.getByTestId('progress')).toHaveText(`1/10 · ${wild}`);
  await expect(page.getByText('Danger 1')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pair is celebrated once', async ({ page }) => {
    const run = rushTo((state) => atPair(state) && isOnePick(state));
    const { pair } = run.state.rush.choice.cards.find((card) => card.pair);
    await continueRun(page, run);
    await page.getByRole('button', { name: `Makes ${pair.name}` }).tap();
    await expect(dialog(page, 'A new pair')).toContainText(pair.text);
    await page.getByRole('button', { name: 'Go on' }).tap();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Resume' }).tap();
    await expect(dialog(page, 'Choose a table')).toBeVisible();
  });
});
