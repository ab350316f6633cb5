/** The editor loses nothing, says what is so, and does only what the hand meant. */
import { expect, test } from '../../../../e2e/support/fixtures.ts';
import { fingersOn, PHONE } from '../../../../e2e/support/hands.ts';
import {
  button,
  cell,
  chooseFile,
  expectSaved,
  expectTargets,
  middleOf,
  SHELF,
  standing,
  startLevel,
} from '../../../../e2e/support/workshop.ts';

test.use({ viewport: { width: 900, height: 560 }, contextOptions: { reducedMotion: 'reduce' } });

const keeping = (page) => page.locator('.editor-saved');

async function openLevel(page, text) {
  await page.goto(SHELF);
  await chooseFile(page, 'level.txt', text);
  await expectSaved(page);
}

test('Clear can be undone after a reload', async ({ page }) => {
  await openLevel(page, '1111');
  await button(page, 'Clear').click();
  await expect(standing(page)).toContainText('Nothing to break');
  await expectSaved(page);
  await page.reload();
  await button(page, 'Undo').click();
  await expectTargets(page, 4);
});

test('"Saved" is not said when storage is full, or another tab has deleted the level', async ({
  page,
  context,
}) => {
  await openLevel(page, 'name: Mine\n1111');
  const other = await context.newPage();
  await other.goto(SHELF);
  await button(other, 'More for Mine').click();
  await button(other, 'Delete').click();
  await other
    .getByRole('dialog', { name: /Delete/ })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect(keeping(page)).toHaveText('Deleted');
  await button(page, 'Keep it after all').click();
  await expectSaved(page);
  await expect(other.getByRole('heading', { name: 'Mine' })).toBeVisible();

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });
  await cell(page, 5, 5).click();
  await expect(keeping(page)).toHaveText('Not saved');
  await expect(standing(page)).toContainText('Storage is blocked or full');
  await page.evaluate(() => void window.makeRoom());
  await cell(page, 5, 6).click();
  await expectSaved(page);
});

test('a level that its card calls not playable is not called ready in the editor', async ({
  page,
}) => {
  await page.goto(SHELF);
  await chooseFile(page, 'pack.txt', 'pack: Mine\n===\nname: Odd\n11?1');
  await expect(page.getByRole('listitem')).toContainText('Not playable');
  await page.getByRole('link', { name: 'Edit Odd' }).first().click();
  await expect(standing(page)).toContainText(/Not playable.*unknown letter/);
  await button(page, 'Keep it as it is shown here').click();
  await expectTargets(page, 3);
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Play Odd' })).toBeVisible();
});

test('its keys work with Caps Lock and a Russian layout, and leave a box or a list its own', async ({
  page,
}) => {
  await openLevel(page, '1111');
  const press = (key, code, more) =>
    cell(page, 1, 1).dispatchEvent('keydown', { key, code, ...more });
  await press('F', 'KeyF');
  await expect(button(page, 'Fill')).toHaveAttribute('aria-pressed', 'true');
  await press('у', 'KeyE');
  await cell(page, 1, 1).click();
  await expectTargets(page, 3);
  await press('я', 'KeyZ', { ctrlKey: true });
  await expectTargets(page, 4);

  const address = page.url();
  await page.getByLabel('Drops').focus();
  await page.keyboard.press('p');
  await expect(page.getByLabel('Drops').locator(':checked')).toHaveText(/^P/);
  await page.getByLabel('Name').focus();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Name')).not.toBeFocused();
  expect(page.url()).toBe(address);
  await page.keyboard.press('Escape');
  await expect(button(page, 'New level')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pinch paints nothing', async ({ page }) => {
    await startLevel(page);
    const fingers = await fingersOn(page);
    await fingers.put(0, ...(await middleOf(page, 4, 4)));
    await expect(cell(page, 4, 4)).toHaveAccessibleName(/brick/);
    await fingers.put(1, ...(await middleOf(page, 8, 8)));
    await expect(cell(page, 4, 4)).toHaveAccessibleName(/empty/);
    await fingers.lift(0);
    await fingers.lift(1);
    await expect(standing(page)).toContainText('Nothing to break');
  });
});
