import {
  expectPhase,
  expectTick,
  openTitle,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
} from '../../../../e2e/support/arcade.ts';
import { expect, test } from '../../../../e2e/support/fixtures.ts';
import { goldenUpTo, storeSave } from '../../../../e2e/support/stored.ts';

test.beforeEach(({ context }) => Promise.all([takeControl(context), skipPixels(context)]));

async function continueFrom(page, isThere) {
  const { run, stored } = await goldenUpTo('quillstorm-standard-1', isThere);
  await page.goto('./');
  await storeSave(page, 'quillstorm', stored);
  await openTitle(page, 'quillstorm');
  await page.keyboard.press('c');
  await expectPhase(page, 'paused');
  return run;
}

test('neither the click that was firing nor the jump key picks a card', async ({ page }) => {
  await page.clock.install();
  const run = await continueFrom(page, (state) => state.offer);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press('Escape');
  await expectPhase(page, 'choosing');

  for (let click = 0; click < 6; click++) {
    await page.mouse.click(360, 250);
    await page.clock.runFor(300);
  }
  await page.mouse.down();
  await page.clock.runFor(1000);
  await expect(page.getByRole('dialog')).toHaveAttribute('data-guarded', 'false');
  await page.mouse.up();
  await page.keyboard.press('Space');
  await expectTick(page, run.ticks);

  await page.mouse.click(360, 250);
  await expectTick(page, run.ticks + 1);
});

test('a card shows before and after, marks a penalty, and is picked by its number', async ({
  page,
}) => {
  const isCannon = ({ name }) => name === 'Glass Cannon';
  const { state, ticks } = await continueFrom(page, ({ offer }) => offer?.cards.some(isCannon));
  const { damage, maxHealth } = state.stats;
  await page.keyboard.press('Escape');

  const card = page.getByRole('button', { name: 'Glass Cannon' });
  await expect(card).toContainText(`Damage${damage} → ${damage + 5}`);
  await expect(card.locator('.penalty')).toHaveText(`Max health${maxHealth} → ${maxHealth - 30}`);
  await page.keyboard.press(String(state.offer.cards.findIndex(isCannon) + 1));
  await expectTick(page, ticks + 1);
  await expect(page.getByRole('progressbar', { name: 'Health' })).toContainText(
    `/ ${maxHealth - 30}`,
  );
});

test('the stats panel stays live, beside the world, while a still mouse keeps firing', async ({
  page,
}) => {
  await startPlaying(page, 'quillstorm');
  await page.keyboard.press('Tab');
  const panel = page.getByRole('complementary', { name: 'Stats' });
  await expect(panel).toContainText('Quills30');

  await page.mouse.move(270, 20);
  await page.mouse.down();
  await passTicks(page, 120);
  await expect(panel).toContainText('Quills24');

  const world = await page.locator('.stage canvas').boundingBox();
  expect(world.x + world.width).toBeLessThanOrEqual((await panel.boundingBox()).x + 1);
});

test('in the pause menu Shift+Tab moves the focus, and in its pages Tab does too', async ({
  page,
}) => {
  await startPlaying(page, 'quillstorm');
  await page.keyboard.press('p');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  await page.getByRole('button', { name: 'Restart' }).press('Shift+Tab');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('tab', { name: 'Controls' }).press('Tab');
  await expect(page.getByRole('button', { name: 'Left: A', exact: true })).toBeFocused();
  await expect(page.getByRole('complementary')).toHaveCount(0);
});

test('the guide lists every enemy and upgrade with its numbers', async ({ page }) => {
  await openTitle(page, 'quillstorm');
  await page.getByRole('button', { name: 'Guide' }).click();
  const entries = page.getByRole('tabpanel').getByRole('listitem');
  await expect(entries.first()).toContainText('Every shot costs a quill');
  await page.keyboard.press('ArrowRight');
  await expect(entries).toHaveCount(10);
  await expect(entries.nth(3)).toContainText('Shellback from wave 6');
  await expect(entries.nth(3)).toContainText('Health 80 · Damage 15 · Speed 50 · 40 points');

  await page.keyboard.press('ArrowRight');
  await expect(entries).toHaveCount(53);
  await expect(entries.filter({ hasText: 'Glass God' })).toContainText(
    '+150% damage+30% crit chance+1× crit damage−50 max health',
  );
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Quillstorm' })).toBeVisible();
});

for (const [width, height] of [
  [1280, 720],
  [800, 450],
  [390, 844],
]) {
  test(`at ${width}×${height} no part of the HUD covers another`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await continueFrom(
      page,
      ({ enemies }) => enemies.filter(({ kind }) => kind.endsWith('Boss')).length === 2,
    );
    await page.keyboard.press('Escape');
    await expectPhase(page, 'playing');

    const parts = await page
      .locator('.hud-vitals, .hud-bosses, .hud-score, .xp, .hud-hint, .toolbar')
      .all();
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    expect(boxes.length).toBeGreaterThanOrEqual(5);
    for (const [index, a] of boxes.entries()) {
      expect(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height).toBe(true);
      for (const b of boxes.slice(index + 1)) {
        const isApart =
          a.x + a.width <= b.x ||
          b.x + b.width <= a.x ||
          a.y + a.height <= b.y ||
          b.y + b.height <= a.y;
        expect(isApart, JSON.stringify([a, b])).toBe(true);
      }
    }
  });
}
