/** The real 0.1.0, built from this repository's history, is played and then updated in place. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { filesUnder } from '../scripts/files-under.ts';
import { expectTick, passTicks, skipPixels, startPlaying, takeControl } from './support/arcade.ts';
import { expect } from './support/fixtures.ts';
import { giveName, playToEnd } from './support/records.ts';
import { test } from './support/static-host.ts';
import { cell, expectSaved, expectTargets, SHELF, startLevel } from './support/workshop.ts';

const FIRST_RELEASE = '725dcdc';

function filesOf(site) {
  return Object.fromEntries(filesUnder(site).map((path) => [path, readFileSync(join(site, path))]));
}

function buildFirstRelease() {
  const folder = mkdtempSync(join(tmpdir(), 'tricade-'));
  try {
    const input = execFileSync('git', ['archive', FIRST_RELEASE], { maxBuffer: 2 ** 26 });
    execFileSync('tar', ['-x', '-C', folder], { input });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    const vite = resolve('node_modules/vite/bin/vite.js');
    execFileSync(process.execPath, [vite, 'build', '--logLevel=error'], { cwd: folder });
    return filesOf(join(folder, 'dist/site'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test.use({ serviceWorkers: 'allow', viewport: { width: 900, height: 560 } });

test('all that 0.1.0 kept is there after its service worker has brought this version', async ({
  page,
  context,
  host,
}) => {
  await Promise.all([takeControl(context), skipPixels(context)]);
  host.replaceSite(buildFirstRelease());
  await page.goto('./');
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  await startPlaying(page, 'quillstorm');
  await page.keyboard.down('j');
  while ((await page.getByTestId('score').textContent()) === '0') await passTicks(page, 30);
  await page.keyboard.up('j');
  await playToEnd(page);
  await giveName(page, 'Ada');
  const score = await page.locator('.final-score strong').textContent();
  await startPlaying(page, 'joust');
  await passTicks(page, 200);
  await startLevel(page);
  await cell(page, 2, 2).click();
  await expectSaved(page);

  host.replaceSite(filesOf('dist/site'));
  await page.goto('./#/');
  // Only this version has the list.
  await page.getByRole('link', { name: 'Saved runs' }).click();
  await page.getByRole('link', { name: 'Joust · wave 1' }).click();
  await expectTick(page, 200);
  await page.goto('./#/runs');
  await expect(page.getByRole('row').nth(1)).toContainText(score);
  await page.goto('./#/player');
  await expect(page.getByRole('textbox')).toHaveValue('Ada');
  await page.goto(SHELF);
  await page.getByRole('link', { name: 'Edit Untitled' }).click();
  await expectTargets(page, 1);
  await page.goto('./#/');
  await expect(page.getByText(`Best ${score}`)).toBeVisible();
});
