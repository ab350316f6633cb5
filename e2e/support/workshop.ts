/** Drives the level editor and "My levels". */
import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { expectPhase } from './arcade.ts';
import { gameOver, playToEnd } from './records.ts';

export const SHELF = './#/teddyball/levels';

/** The data of a level's link, as the manual describes it. */
export function encodeLink(text) {
  const content = Buffer.concat([Buffer.of(1), deflateRawSync(text)]);
  const checksum = createHash('sha256').update(content).digest().subarray(0, 4);
  return Buffer.concat([content, checksum]).toString('base64url');
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const cell = (page, row, column) =>
  page.locator(`[aria-label^="Row ${row}, column ${column}:"]`);
export const standing = (page) => page.getByRole('region', { name: 'Problems' });
export const expectTargets = (page, count) =>
  expect(standing(page)).toContainText(`with ${count} thing`);
export const expectSaved = (page) => expect(page.locator('.editor-saved')).toHaveText('Saved');

export async function startLevel(page) {
  await page.goto(SHELF);
  await button(page, 'New level').click();
  await expect(standing(page)).toContainText('Nothing to break');
}

export async function middleOf(page, row, column) {
  const { x, y, width, height } = await cell(page, row, column).boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await middleOf(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, ...to)));
  await page.mouse.up();
}

export function chooseFile(page, name, content) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
  return page.locator('input[type=file]').setInputFiles(file);
}

export async function dropFile(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** For a level that is one row of explosives, which no serve can miss. */
export async function serveAndWin(page) {
  await expectPhase(page, 'playing');
  await page.evaluate(() => window.showFrame(0));
  await page.keyboard.press('Space');
  await playToEnd(page);
  await expect(gameOver(page)).toContainText('Level cleared!');
}
