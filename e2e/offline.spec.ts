import { startSiteServer } from '../scripts/site-server.ts';
import {
  expectPhase,
  expectTick,
  GAME_IDS,
  openTitle,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
} from './support/arcade.ts';
import { expect } from './support/fixtures.ts';
import { gameOver, giveName, loseQuickly } from './support/records.ts';
import { test } from './support/static-host.ts';

test.use({ serviceWorkers: 'allow', viewport: { width: 480, height: 270 } });
test.beforeEach(({ context }) => Promise.all([takeControl(context), skipPixels(context)]));

async function visit(page, address) {
  await page.goto(address);
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
}

test.describe('from tricade serve', () => {
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    host: async ({}, use) => {
      // Its answers then vary by origin, which a cache has to see past.
      const server = await startSiteServer(['--allow-origin', 'https://games.example']);
      await use(server);
      await server.stop();
    },
  });

  test('after one look at the lobby every game plays with no network, and a score waits', async ({
    page,
    context,
    host,
  }) => {
    await visit(page, './');
    const devTools = await context.newCDPSession(page);
    const { errors, manifest } = await devTools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: 'Tricade', startUrl: host.address });

    await devTools.send('Network.clearBrowserCache');
    await host.stop();
    await context.setOffline(true);
    await page.goto('./?from=a-link');
    for (const game of GAME_IDS) {
      await startPlaying(page, game);
      await passTicks(page, 30);
      await expectTick(page, 30);
    }
    await loseQuickly(page);
    await giveName(page, 'Ada');
    await expect(gameOver(page)).toContainText('out of reach');
    await page.goto('./#/runs');
    await page.reload();
    await expect(page.getByRole('row').nth(1)).toContainText('out of reach');

    const restarted = await startSiteServer(['--port', new URL(host.address).port]);
    await context.setOffline(false);
    await page.reload();
    await expect(page.getByRole('row').nth(1)).toContainText('#1 of all time');
    const sizes = await page.evaluate(
      (icons) =>
        Promise.all(
          icons.map(async ({ url }) => {
            const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
            return `${width}x${height}`;
          }),
        ),
      manifest.icons,
    );
    expect(sizes).toEqual(['192x192', '512x512', '512x512']);
    await restarted.stop();
  });
});

test('an update waits for the lobby and for other tabs, and until then the old version is whole', async ({
  page,
  context,
  host,
}) => {
  const isWaiting = () =>
    page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
  await visit(page, './');
  await startPlaying(page, 'quillstorm');
  await passTicks(page, 30);

  host.publishNextVersion();
  const other = await context.newPage();
  await other.goto('./');
  await expect.poll(isWaiting).toBe(true);
  await other.goto('./#/settings');
  await expect(other.getByText('Larger text')).toBeVisible();
  await other.close();

  await passTicks(page, 30);
  await expectPhase(page, 'playing');
  await expectTick(page, 60);
  await openTitle(page, 'joust');
  expect(await isWaiting()).toBe(true);
  await expect(page.locator('body')).not.toHaveAttribute('data-version');

  await page.getByRole('link', { name: 'Lobby' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-version', 'next');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expectTick(page, 60);
});
