import {
  expectPhase,
  expectTitle,
  openTitle,
  passTicks,
  skipPixels,
  takeControl,
} from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';
import { allowPads, pausedInputs, plugIn } from './support/hands.ts';
import { gameOver, playToEnd } from './support/records.ts';

test.use({ viewport: { width: 560, height: 315 } });
test.beforeEach(async ({ context }) => {
  await takeControl(context);
  await skipPixels(context);
  await allowPads(context);
});

const button = (page, name) => page.getByRole('button', { name });

async function startWithPad(page, game) {
  await openTitle(page, game);
  const pad = await plugIn(page);
  await pad.press('A');
  await expectPhase(page, 'playing');
  return pad;
}

test('Quillstorm, from the lobby to a name on the boards, with only a gamepad', async ({
  page,
}) => {
  await page.goto('./');
  const pad = await plugIn(page);
  await pad.press('A');
  await expectTitle(page);
  await pad.hold('A');
  await expectPhase(page, 'playing');
  await expect(page.getByText('Sticks move and aim')).toBeVisible();

  await pad.tilt(0.1, 0.1, 0, 0);
  await passTicks(page, 1);
  await pad.release('A');
  await pad.tilt(-1, 0, 0, -1);
  await pad.hold('RT');
  await pad.press('A');
  await passTicks(page, 1);
  await pad.tilt(0, 0, 0, 0);
  await pad.press('Start');
  const [[first], [second]] = await pausedInputs(page, 'quillstorm');
  expect(first, 'neither drift nor the menu’s A').toMatchObject({ moveX: 0, buttons: 0 });
  expect(second).toEqual({ moveX: -1, moveY: 0, aim: 1.5 * Math.PI, buttons: 3 });

  await pad.press('B');
  await pad.press('Back');
  await expect(page.getByRole('complementary', { name: 'Stats' })).toBeVisible();
  await pad.press('Back');
  // With the right stick at rest, the game aims.
  while ((await page.getByTestId('score').textContent()) === '0') await passTicks(page, 30);
  await pad.release('RT');
  await playToEnd(page);
  expect(await page.evaluate(() => window.rumbles.length)).toBeGreaterThan(0);

  await pad.choose(page.getByRole('textbox'), 'up');
  await expect(button(page, /^B$/)).toBeVisible();
  await expect(button(page, /^!$/)).toHaveCount(0);
  for (const letter of ['B', 'e', 'e']) await pad.choose(button(page, new RegExp(`^${letter}$`)));
  await pad.press('X');
  await pad.choose(button(page, /^a$/), 'left');
  await pad.press('Start');
  await expect(page.getByRole('textbox')).toHaveValue('Bea');
  await pad.press('A');
  await expect(gameOver(page).getByRole('status')).toContainText('#1');
  await pad.choose(page.getByRole('link', { name: 'Leaderboard' }));
  await expect(page.getByRole('dialog', { name: 'Records' })).toContainText('Bea');
  await pad.press('B');
  await expect(gameOver(page)).toBeVisible();
});

test('Joust: each of two pads rides its own bird, and pulling one out pauses', async ({ page }) => {
  await openTitle(page, 'joust');
  const first = await plugIn(page, 0);
  const second = await plugIn(page, 2);
  await first.choose(button(page, 'Two players'));
  await expectPhase(page, 'playing');
  await first.tilt(-0.9, 0, 0, 0);
  await second.hold('right');
  await second.press('A');
  await passTicks(page, 1);
  await first.unplug();
  expect((await pausedInputs(page, 'joust'))[0]).toMatchObject([
    { moveX: -1, buttons: 0 },
    { moveX: 1, buttons: 1 },
  ]);

  // The pad that comes back takes the free seat, and the other keeps its own.
  const returned = await plugIn(page, 1);
  await returned.press('Start');
  await returned.press('A');
  await passTicks(page, 1);
  await returned.press('Start');
  expect((await pausedInputs(page, 'joust'))[1]).toMatchObject([
    { moveX: 0, buttons: 1 },
    { moveX: 1, buttons: 0 },
  ]);
});

test('Teddyball: the stick moves the paddle by its tilt, and prompts follow the device', async ({
  page,
}) => {
  const pad = await startWithPad(page, 'teddyball');
  const hint = page.locator('.teddy-hint');
  await expect(hint).toHaveText('The stick moves · A to serve');
  await page.keyboard.press('k');
  await expect(hint).toHaveText('Mouse or ← → to move · Space or Click to serve');

  for (const tilt of [0.5, 1]) {
    await pad.tilt(tilt, 0, 0, 0);
    await passTicks(page, 1);
  }
  await pad.tilt(0, 0, 0, 0);
  await pad.press('A');
  await passTicks(page, 1);
  await pad.press('Start');
  const [slow, fast, serve] = (await pausedInputs(page, 'teddyball')).flat();
  expect(slow.moveX).toBeGreaterThan(0);
  expect(fast.moveX).toBeGreaterThan(4 * slow.moveX);
  expect(serve).toMatchObject({ moveX: 0, buttons: 1 });

  await pad.choose(button(page, 'Settings'), 'RB');
  await pad.choose(page.getByRole('tab', { name: 'Assists' }));
  await pad.press('down');
  await pad.press('left');
  await expect(page.getByRole('slider', { name: 'Game speed' })).toHaveValue('95');
  await pad.choose(page.getByRole('switch', { name: 'Toughness' }), 'down');
  await expect(page.getByRole('switch', { name: 'Toughness' })).toBeChecked();
  await pad.press('B');
  await pad.choose(button(page, 'Save and quit'), 'RB');
  await pad.choose(button(page, 'World map'));
  await expect(page.getByRole('dialog', { name: 'World map' })).toBeVisible();
  await pad.press('A');
  await expectPhase(page, 'playing');
});

test('a gamepad types a fraction and marks into house rules, and Back takes its keys away', async ({
  page,
}) => {
  await page.goto('./');
  await page.goto('./#/joust/rules');
  await page.getByRole('tab', { name: 'All values' }).click();
  const pad = await plugIn(page);
  const gravity = page.getByRole('textbox', { name: 'Flight › Gravity' });
  await gravity.focus();
  await pad.press('A');
  for (const _character of '.28') await pad.press('X');
  for (const key of [/^\.$/, /^5$/]) await pad.choose(button(page, key), 'RB');
  await pad.press('Start');
  await expect(gravity).toHaveValue('0.5');
  await expect(page.getByRole('tab', { name: 'Changed (1)' })).toBeVisible();

  const search = page.getByRole('textbox', { name: 'Search all values' });
  await search.focus();
  await pad.press('A');
  for (const key of [/^!$/, /^Shift$/, /^\)$/]) {
    await button(page, key).focus();
    await pad.press('A');
  }
  await pad.press('Start');
  await expect(search).toHaveValue('!)');

  await pad.press('A');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Lobby');
});
