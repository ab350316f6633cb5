import {
  expectTick,
  openTitle,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
} from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';
import { pausedInputs } from './support/hands.ts';
import { savedReplay } from './support/stored.ts';

test.use({ viewport: { width: 560, height: 315 } });
test.beforeEach(({ context }) => Promise.all([takeControl(context), skipPixels(context)]));

const button = (page, name) => page.getByRole('button', { name });

async function openSettings(page, game, tab) {
  await openTitle(page, game);
  await button(page, 'Settings').click();
  await page.getByRole('tab', { name: tab }).click();
}

test('keys are rebound, a clash is caught, and prompts and a reload follow', async ({ page }) => {
  // As in Firefox and Safari, where a key's name is learned from the very press that binds it.
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  await openSettings(page, 'quillstorm', 'Controls');
  const status = page.getByRole('tabpanel').getByRole('status');
  await button(page, 'Jump: Space').press('Enter');
  await page.keyboard.press('F2');
  await expect(status).toContainText('F2 is kept');
  await page.keyboard.press('a');
  await expect(status).toContainText('A already does “Left”');
  await page.keyboard.press('a');
  await button(page, 'Pause: P').click();
  await page.keyboard.press('o');
  await button(page, 'Drop through: add a key').click();
  await button(page, 'Drop through: add a key').click({ button: 'right' });
  await expect(button(page, 'Drop through: Right click')).toBeVisible();

  await page.reload();
  await startPlaying(page, 'quillstorm');
  await expect(page.locator('.hud-hint')).toContainText('← D move · A jump');
  for (const key of ['a', 'Space', 'p']) {
    await page.keyboard.press(key);
    await passTicks(page, 1);
  }
  await page.mouse.click(200, 100, { button: 'right' });
  await passTicks(page, 1);
  await page.keyboard.press('o');
  expect((await pausedInputs(page, 'quillstorm')).flat()).toMatchObject([
    { moveX: 0, buttons: 1 },
    { buttons: 0 },
    { buttons: 0 },
    { moveY: 1 },
  ]);
});

test('labels follow the layout that the browser tells, or that key presses show', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']]);
  });
  await openSettings(page, 'quillstorm', 'Controls');
  await expect(button(page, 'Left: Q')).toBeVisible();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  await expect(button(page, 'Jump: Z')).toBeVisible();
});

test('assists are announced beforehand, take effect and are recorded', async ({ page }) => {
  await openSettings(page, 'joust', 'Assists');
  await page.getByRole('switch', { name: 'Auto-fire' }).click();
  await expect(page.getByText('which can go on the online boards')).toBeVisible();
  await page.getByRole('slider', { name: 'Game speed' }).press('Home');
  await page.getByRole('switch', { name: 'Toughness' }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByText('new runs stay off the online boards')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: 'Lives: 7' })).toBeVisible();

  await page.keyboard.down('Space');
  await passTicks(page, 120);
  await page.keyboard.press('Escape');
  await expectTick(page, 60);
  const presses = (await pausedInputs(page, 'joust')).map(([{ buttons }]) => buttons).join('');
  expect(presses.match(/1+/g)).toHaveLength(5);
  const { setup } = await savedReplay(page, 'joust');
  expect(setup.assists).toEqual({ speed: 50, tough: true, autoFire: true });
});

test('comfort follows the system until it is set, and two tabs keep each other’s', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./#/settings');
  const shake = page.getByRole('slider', { name: 'Screen shake' });
  await expect(shake).toHaveValue('0');
  await expect(page.getByRole('slider', { name: 'Flashes' })).toHaveValue('0');

  const other = await context.newPage();
  await other.goto('./#/settings');
  const fontSize = () => other.evaluate(() => getComputedStyle(document.body).fontSize);
  expect(await fontSize()).toBe('13px');
  await shake.press('ArrowRight');
  await expect(other.getByRole('slider', { name: 'Screen shake' })).toHaveValue('5');
  await other.getByRole('switch', { name: 'Larger text' }).click();
  expect(await fontSize()).toBe('16.25px');

  await expect(page.getByRole('switch', { name: 'Larger text' })).toBeChecked();
  await page.reload();
  await expect(shake).toHaveValue('5');
});
