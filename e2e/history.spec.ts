import { expectPhase, expectTitle, skipPixels, takeControl } from './support/arcade.ts';
import { expect } from './support/fixtures.ts';
import { loseQuickly } from './support/records.ts';
import { test } from './support/static-host.ts';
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
