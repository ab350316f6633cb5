import {
  expectPhase,
  expectTitle,
  skipPixels,
  startPlaying,
  takeControl,
} from './support/arcade.ts';
import { expect } from './support/fixtures.ts';
import { gameOver, loseQuickly, playToEnd } from './support/records.ts';
import { test } from './support/static-host.ts';
import { storedKeys } from './support/stored.ts';
import { button, cell, expectTargets, SHELF, startLevel } from './support/workshop.ts';

test.beforeEach(async ({ context, page, host }) => {
  await takeControl(context);
  await skipPixels(context);
  host.write('outside.html', '<h1>Outside</h1>');
  await page.goto(`${host.origin}/outside.html`);
});

const link = (page, name) => page.getByRole('link', { name });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const screen = (page, name) => page.getByRole('dialog', { name });

async function expectBackLeaves(page) {
  await page.goBack();
  await expect(heading(page, 'Outside')).toBeVisible();
}

test('tries of a level leave nothing in the history', async ({ page }) => {
  await startLevel(page);
  await cell(page, 4, 6).click();
  for (let tries = 0; tries < 3; tries++) {
    await button(page, 'Play').click();
    await expectPhase(page, 'playing');
    await page.keyboard.press('Escape');
    await button(page, 'Back to the editor').click();
    await expectTargets(page, 1);
  }
  await page.goBack();
  await expect(heading(page, 'My levels')).toBeVisible();
  await expectBackLeaves(page);
});

test('the viewer’s Back steps back, also after a reload, and only once for two presses', async ({
  page,
}) => {
  await loseQuickly(page);
  await page.evaluate(() => location.assign('#/runs'));
  await link(page, 'Quillstorm').click();
  await expectPhase(page, 'playing');
  await page.reload();
  await button(page, 'Back').evaluate((back) => [back.click(), back.click()]);
  await expect(page).toHaveURL(/arcade\/#\/runs$/);
  await page.goBack();
  await expectTitle(page);
  await expectBackLeaves(page);
});

test('the results are still there after the map, the replay and the boards', async ({ page }) => {
  await startPlaying(page, 'teddyball');
  await page.keyboard.down('ArrowLeft');
  await playToEnd(page);
  await page.keyboard.up('ArrowLeft');
  const score = await page.locator('.final-score').textContent();
  const expectResults = () => expect(gameOver(page).locator('.final-score')).toHaveText(score);

  for (const leave of [() => page.goBack(), () => page.keyboard.press('Escape')]) {
    await button(page, 'World map').click();
    await expect(screen(page, 'World map')).toBeVisible();
    await leave();
    await expectResults();
  }
  const kept = await storedKeys(page);
  await link(page, 'Watch').press('Enter');
  await button(page, 'Speed 1×').press('Space');
  await expect(button(page, 'Speed 2×')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectResults();
  await expect(link(page, 'Watch')).toBeFocused();
  await page.goto('./#/boards');
  await expect(screen(page, 'Records')).toBeVisible();
  await page.goBack();
  await expectResults();
  await page.evaluate(() => window.showFrame(1000));
  await expectResults();
  expect(await storedKeys(page)).toEqual(kept);
  await expectBackLeaves(page);
});

test('Back closes the guide and the settings, and the focus returns to their button', async ({
  page,
}) => {
  await page.goto('./');
  await link(page, 'Play Joust').press('Enter');
  await button(page, 'Guide').press('Enter');
  await expect(screen(page, 'Guide')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Guide')).toBeFocused();
  await button(page, 'Settings').press('Enter');
  await button(page, 'Back Esc').click();
  await expect(button(page, 'Settings')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(link(page, 'Play Joust')).toBeFocused();
  await expectBackLeaves(page);
});

test('a long board turns its pages, and keeps its scroll and focus', async ({ page }) => {
  const entries = Array.from({ length: 60 }, (_, index) => ({
    rank: index + 1,
    id: String(index).padStart(32, '0'),
    player: 'a'.repeat(32),
    name: `Rider ${index + 1}`,
    score: 1000 - index,
    stage: 1,
    at: '2026-01-05T12:00:00.000Z',
  }));
  await page.route(/api\/boards/, (route) => route.fulfill({ json: { entries } }));
  await page.goto('./#/boards');
  const first = page.getByRole('link', { name: 'Rider 1', exact: true });
  await expect(first).toBeInViewport();
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(first).not.toBeInViewport();

  const row = link(page, 'Rider 50');
  await row.focus();
  const place = await row.boundingBox();
  await row.click();
  await expect(screen(page, 'Records')).toBeHidden();
  await page.goBack();
  await expect(row).toBeFocused();
  expect(await row.boundingBox()).toEqual(place);
});

test('from a page opened from outside, Esc climbs to the lobby and adds no entry', async ({
  page,
}) => {
  await page.goto(`${SHELF}/edit/${'a'.repeat(32)}`);
  await link(page, '‹ Back').click();
  await expect(heading(page, 'My levels')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectTitle(page);
  await page.keyboard.press('Escape');
  await expect(screen(page, 'Lobby')).toBeVisible();
  await expectBackLeaves(page);
});

test('tabs and a typed address: Esc goes where the player came from', async ({ page }) => {
  await page.goto('./#/joust');
  await link(page, 'Leaderboard').click();
  for (const name of ['Teddyball', 'This week', 'Player'])
    await page.getByRole('tab', { name }).click();
  await expect(page).toHaveURL(/#\/player$/);
  await page.goto('./#/settings');
  await button(page, 'Back Esc').click();
  await expect(heading(page, 'Your data')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectTitle(page);
  await page.goForward();
  await link(page, 'Back').click();
  await expectTitle(page);
  await expectBackLeaves(page);
});

test('going back works when the browser has dropped the entry before', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Settings').click();
  await page.evaluate(() => {
    history.go = () => {};
  });
  await button(page, 'Back Esc').click();
  await expect(screen(page, 'Lobby')).toBeVisible();
});

for (const attributes of ['', 'sandbox="allow-scripts"']) {
  test(`in <iframe ${attributes}> of another origin, going back stays in the frame`, async ({
    page,
    host,
    server,
  }) => {
    host.write(
      'portal.html',
      `<iframe ${attributes} src="${server.address}#/player" width="700" height="380"></iframe>`,
    );
    await page.goto(`${host.origin}/portal.html`);
    const frame = page.frameLocator('iframe');
    await link(frame, 'Lobby').click();
    await link(frame, 'Settings').click();
    await button(frame, 'Back Esc').click();
    await expect(screen(frame, 'Lobby')).toBeVisible();
    await page.goBack();
    await expect(heading(page, 'Outside')).toBeVisible();
  });
}
