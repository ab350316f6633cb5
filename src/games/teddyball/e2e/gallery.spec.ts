import { openStranger } from '../../../../e2e/support/arcade.ts';
import { expect } from '../../../../e2e/support/fixtures.ts';
import { ADMIN_TOKEN } from '../../../../e2e/support/own-server.ts';
import { gameOver, giveName, test, withoutServer } from '../../../../e2e/support/records.ts';
import {
  button,
  chooseFile,
  drag,
  expectSaved,
  SHELF,
  serveAndWin,
  startLevel,
} from '../../../../e2e/support/workshop.ts';

const GALLERY = './#/teddyball/gallery';
const FUSE = `name: Fuse\n\n${'............\n'.repeat(9)}XXXXXXXXXXXX`;

const link = (page, name) => page.getByRole('link', { name });

async function startPublishing(page) {
  await button(page, 'Share').click();
  await button(page, 'Publish in the gallery').click();
}

test('a level is published, and a second player finds, clears and likes it', async ({
  page,
  browser,
  baseURL,
  request,
}) => {
  const published = async () => (await (await request.get('api/levels')).json()).levels;
  await startLevel(page);
  await page.getByRole('button', { name: 'Explosive' }).click();
  await drag(page, [10, 1], [10, 12]);
  await startPublishing(page);
  await expect(page.getByText('Clear it yourself first')).toBeVisible();
  await button(page, 'Play it').click();
  await serveAndWin(page);
  await expect(page.getByRole('button', { name: 'Back to publishing' })).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').focus();
  await giveName(page, 'Ada');

  // The clear was of the text with no name.
  await button(page, 'Edit it').click();
  await page.getByLabel('Name', { exact: true }).fill('Short fuse');
  await expectSaved(page);
  await startPublishing(page);
  await button(page, 'Publish').click();
  await expect(button(page, 'Withdraw')).toBeVisible();
  const [{ id }] = await published();

  const bob = await openStranger(browser);
  await bob.addInitScript(() => {
    crypto.getRandomValues = (array) => array.fill(8);
  });
  await bob.goto(new URL(SHELF, baseURL).href);
  await link(bob, 'Gallery').click();
  await bob.getByLabel('Search by name').fill('long');
  await expect(bob.getByText('No level has “long” in its name')).toBeVisible();
  await bob.getByLabel('Search by name').fill('FUSE');
  await link(bob, /Short fuse\s*by Ada/).click();
  await button(bob, 'Race the author').click();
  await serveAndWin(bob);
  await expect(gameOver(bob)).toContainText(/(ahead of|short of|Tied with) Ada/);
  await giveName(bob, 'Bob');
  await expect(gameOver(bob)).toContainText(/Your best ranks #[12] on this level/);
  await button(bob, 'Like').click();
  await expect(button(bob, 'Liked')).toBeVisible();
  expect(await published()).toMatchObject([{ author: 'Ada', plays: 1, clears: 1, likes: 1 }]);

  await button(bob, 'Level’s page').click();
  await expect(bob.getByRole('row')).toHaveCount(3);
  await button(bob, 'Keep a copy').click();
  await button(bob, 'Share').click();
  await expect(bob.getByLabel('Link')).toHaveValue(`${baseURL}l/${id}`);
  await bob.keyboard.press('Escape');
  await button(bob, 'Report').click();
  await bob.getByRole('button', { name: 'Report the level' }).click();
  await expect(bob.getByText('The host has your report of this level')).toBeVisible();
  await bob.goBack();
  await expect(bob.getByLabel('Search by name')).toHaveValue('FUSE');
  await expect(link(bob, 'Short fuse')).toContainText('Cleared by 1 of 1');

  await link(bob, 'My levels').click();
  await expect(bob.getByRole('listitem')).toContainText('by Ada');
  await button(bob, 'More for Short fuse').click();
  await button(bob, 'Publish').click();
  await expect(bob.getByText('still plays as it did then')).toBeVisible();

  await bob.goto(`${baseURL}#/admin/levels`);
  await bob.getByLabel('Token', { exact: true }).fill(ADMIN_TOKEN);
  await bob.keyboard.press('Enter');
  await button(bob, 'Remove').click();
  await expect(bob.getByText(/Removed a level of Ada.*: Short fuse/)).toBeVisible();
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText('This level was taken down.');
  await button(bob, 'Undo that').click();
  await expect(bob.getByRole('listitem')).toContainText('1 report');
  await button(bob, 'Dismiss').click();
  await expect(bob.getByText(/Dismissed the reports of a level of Ada/)).toBeVisible();
  await bob.close();

  await page.goto(`l/${id}`);
  await button(page, 'Withdraw').click();
  await button(page, 'Withdraw it').click();
  await expect(page.getByRole('alert')).toHaveText('This level was withdrawn by its author.');
  await page.goto(`${GALLERY}/${id.slice(0, 20)}`);
  await expect(page.getByRole('alert')).toContainText('The link is damaged');
  await page.goto(`${GALLERY}/${'0'.repeat(32)}).`);
  await expect(page.getByRole('alert')).toHaveText('The gallery has no such level.');
});

test('with the server away the gallery offers another try, and with none it is absent', async ({
  page,
  context,
}) => {
  await context.route('**/api/levels?*', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await page.goto(GALLERY);
  await expect(page.getByRole('alert')).toHaveText('The server is out of reach.');
  await button(page, 'Try again').click();
  await expect(page.getByText('Be the first to publish')).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await withoutServer(context);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('no server');
  await link(page, 'My levels').click();
  await chooseFile(page, 'fuse.txt', FUSE);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link')).toBeVisible();
  await expect(page.getByText(/gallery/i)).toHaveCount(0);
});

test('My levels has its way to the gallery from its first frame, so no button moves', async ({
  page,
}) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const { textContent } = document.body ?? {};
      if (textContent?.includes('New level')) window.firstShown ??= textContent;
    }).observe(document, { childList: true, subtree: true });
    // However busy the machine is, the page's patience outlasts the server's answer.
    const { setTimeout } = window;
    window.setTimeout = (work, ms, ...rest) => setTimeout(work, ms === 1000 ? 30_000 : ms, ...rest);
  });
  await page.goto(SHELF);
  await expect.poll(() => page.evaluate(() => window.firstShown)).toContain('Gallery');
});
