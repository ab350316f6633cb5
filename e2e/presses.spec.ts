import {
  expectPhase,
  expectTick,
  expectTitle,
  openTitle,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
} from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';
import { allowPads, fingersOn, PHONE_SIDEWAYS, pausedInputs, plugIn } from './support/hands.ts';
import { gameOver } from './support/records.ts';
import { goldenUpTo, storeSave } from './support/stored.ts';
import { encodeLink, SHELF } from './support/workshop.ts';

// Tall enough for the pause menu's buttons to stand in one column.
test.use({ viewport: { width: 720, height: 540 } });
test.beforeEach(({ context }) => Promise.all([takeControl(context), skipPixels(context)]));

const button = (page, name) => page.getByRole('button', { name });
const menu = (page) => page.getByRole('dialog');
const expectUnguarded = (page) => expect(menu(page)).toHaveAttribute('data-guarded', 'false');

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Real input that bears the time that the test gives it, so that a busy machine spoils no rhythm. */
async function timedHands(page) {
  const devTools = await page.context().newCDPSession(page);
  let timestamp = 0;
  const send = (what, event) =>
    devTools.send(`Input.dispatch${what}Event`, { ...event, timestamp });
  const after = (ms) => {
    timestamp = ms === undefined ? Date.now() / 1000 : timestamp + ms / 1000;
  };
  return {
    async key(code, key, afterMs) {
      after(afterMs);
      await send('Key', { type: 'keyDown', code, key, text: key.length === 1 ? key : undefined });
      await send('Key', { type: 'keyUp', code, key });
    },
    async click([x, y], afterMs, { clickCount = 1, pointerType = 'mouse' } = {}) {
      after(afterMs);
      for (const type of ['mousePressed', 'mouseReleased']) {
        await send('Mouse', { type, x, y, button: 'left', clickCount, pointerType });
      }
    },
    async tap([x, y], afterMs) {
      after(afterMs);
      await send('Touch', { type: 'touchStart', touchPoints: [{ x, y }] });
      await send('Touch', { type: 'touchEnd', touchPoints: [] });
    },
  };
}

/** A guard then lasts until `endGuard`. */
function holdGuards(page) {
  return page.evaluate(() => {
    const { setTimeout } = window;
    const isGuard = (ms) => ms === 600 || ms === 3000;
    window.setTimeout = (work, ms, ...rest) => {
      if (!isGuard(ms)) return setTimeout(work, ms, ...rest);
      window.endGuard = work;
      return 0;
    };
  });
}

async function endGuard(page) {
  await page.evaluate(() => window.endGuard());
  await expectUnguarded(page);
}

/** Paused, one tick before Quillstorm's first cards. */
async function openBeforeCards(page) {
  const golden = 'quillstorm-standard-1';
  const { run } = await goldenUpTo(golden, (state) => state.offer);
  let ticks = 0;
  const { stored } = await goldenUpTo(golden, () => ticks++ === run.ticks - 1);
  await page.goto('./');
  await storeSave(page, 'quillstorm', stored);
  await page.goto('./#/quillstorm/continue');
  await expectPhase(page, 'paused');
  await page.evaluate(() => window.showFrame(0));
  return run.ticks;
}

test('flapping on at a game over types no name, and then keys work as ever', async ({ page }) => {
  await startPlaying(page, 'joust');
  await holdGuards(page);
  while (!(await gameOver(page).isVisible())) await passTicks(page, 300);
  const hands = await timedHands(page);
  await hands.key('KeyQ', 'q');
  await hands.key('KeyW', 'w', 0);
  await endGuard(page);
  for (const [code, key] of [
    ['KeyW', 'w'],
    ['KeyW', 'w'],
    ['KeyD', 'd'],
    ['ArrowUp', 'ArrowUp'],
  ]) {
    await hands.key(code, key, 250);
  }
  const box = page.getByRole('textbox');
  await expect(box).toBeFocused();
  await expect(box).toHaveValue('');
  await hands.key('KeyW', 'w', 500);
  await hands.key('KeyA', 'a', 100);
  await expect(box).toHaveValue('wa');
  await box.clear();
  await button(page, 'Play again').press('Space');
  await expectPhase(page, 'playing');
});

test('a partner who plays on does not work the pause menu, nor does a held key', async ({
  page,
}) => {
  await openTitle(page, 'joust');
  await button(page, 'Two players').click();
  await holdGuards(page);
  await page.keyboard.down('ArrowDown');
  await page.keyboard.press('p');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft']) await page.keyboard.press(key);
  await endGuard(page);
  await page.keyboard.down('ArrowDown');
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Restart')).toBeFocused();
});

test('no key stays held, and the corner’s buttons take a click but not a burst of shots', async ({
  page,
}) => {
  await startPlaying(page, 'quillstorm');
  await page.keyboard.down('d');
  await passTicks(page, 1);
  await page.keyboard.press('Meta');
  await passTicks(page, 1);
  await page.keyboard.down('a');
  await passTicks(page, 1);
  await page.keyboard.press('p');
  await menu(page).dispatchEvent('contextmenu');
  await page.keyboard.press('p');
  await passTicks(page, 1);

  const hands = await timedHands(page);
  const [x, y] = await middleOf(button(page, 'Pause'));
  await hands.click([x, y - 40]);
  await hands.click([x, y], 200);
  await expectPhase(page, 'playing');
  await passTicks(page, 1);
  await hands.click([x, y], 1000);
  await expectPhase(page, 'paused');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('complementary', { name: 'Stats' })).toBeVisible();
  await page.keyboard.press('p');
  await button(page, 'Stats').click();
  await expect(page.getByRole('complementary')).toBeHidden();
  await passTicks(page, 1);
  await page.keyboard.press('p');
  const inputs = (await pausedInputs(page, 'quillstorm')).flat();
  expect(inputs.map(({ moveX }) => moveX)).toEqual([1, 0, -1, 0, 0, 0]);
  expect(inputs.map(({ buttons }) => buttons)).toEqual([0, 0, 0, 0, 2, 0]);
});

test('a double click serves no ball, and makes one pack and one copy', async ({ page }) => {
  await openTitle(page, 'teddyball');
  const hands = await timedHands(page);
  const play = await middleOf(page.locator('[data-default]'));
  await hands.click(play);
  await hands.click(play, 150, { clickCount: 2 });
  await passTicks(page, 1);
  await hands.click(play, 1000);
  await passTicks(page, 1);
  await page.keyboard.press('p');
  expect((await pausedInputs(page, 'teddyball')).map(([{ buttons }]) => buttons)).toEqual([0, 1]);

  await page.goto(`./#/teddyball/level/${encodeLink('111')}`);
  await expectPhase(page, 'playing');
  await page.keyboard.press('p');
  await button(page, 'Keep or leave').click();
  await button(page, 'Keep in My levels').dblclick();
  await button(page, 'New pack').dblclick();
  await expect(page.getByRole('textbox', { name: 'Pack name' })).toBeVisible();
  await page.goto(SHELF);
  await expect(page.locator('.workshop-cards > li')).toHaveCount(2);
});

test('binding says all that it does, and cards on A, S and D are picked by them', async ({
  page,
}) => {
  const ticks = await openBeforeCards(page);
  await button(page, 'Settings').click();
  const status = page.getByRole('tabpanel').getByRole('status');
  await button(page, 'Jump: W').dblclick();
  await page.keyboard.press('Space');
  await expect(status).toContainText('Space already does “Jump”');
  await button(page, 'Jump: W').click();
  await page.keyboard.press('r');
  await expect(status).toContainText('“Restart” would then be W');
  await page.keyboard.press('r');
  await expect(status).toContainText('“Restart” is now W');
  await button(page, 'Second card: 2').click();
  await page.keyboard.type('ss');

  await page.keyboard.press('Escape');
  await button(page, 'Resume').click();
  await passTicks(page, 1);
  await expectPhase(page, 'choosing');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('complementary', { name: 'Stats' })).toBeVisible();
  await page.keyboard.press('s');
  await expectTick(page, ticks + 1);
});

test('a pad that is listed twice acts once, pedals do nothing, and buttons are rebound', async ({
  page,
  context,
}) => {
  await allowPads(context);
  await openTitle(page, 'quillstorm');
  const pad = await plugIn(page);
  await page.evaluate(() => {
    window.pads[1] = { ...window.pads[0], index: 1 };
    window.pads[2] = { index: 2, connected: true, mapping: '', axes: [0, 1, 1, 0], buttons: [] };
  });
  await pad.press('A');
  await pad.press('Start');
  await pad.press('down');
  await expect(button(page, 'Restart')).toBeFocused();

  await pad.choose(button(page, 'Settings'), 'RB');
  await pad.choose(button(page, 'Jump: A').first(), 'RB');
  await pad.press('Y');
  await expect(page.getByRole('tabpanel').getByRole('status')).toContainText('Y now does “Jump”');
  await pad.press('B');
  await passTicks(page, 1);
  await pad.press('B');
  await expect(page.locator('.hud-hint')).toContainText('Y jump');
  for (const name of ['A', 'Y']) {
    await pad.press(name);
    await passTicks(page, 1);
  }
  await pad.press('Start');
  expect((await pausedInputs(page, 'quillstorm')).flat()).toMatchObject([
    { moveY: 0, buttons: 0 },
    { moveY: 0, buttons: 1 },
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE_SIDEWAYS);

  test('a thumb that was shooting picks no card, and any other finger does', async ({ page }) => {
    const ticks = await openBeforeCards(page);
    const fingers = await fingersOn(page);
    await button(page, 'Resume').tap();
    await fingers.put(1, 560, 220);
    await passTicks(page, 1);
    await expectUnguarded(page);
    const isOnCard = () => document.elementFromPoint(560, 220).closest('.card') !== null;
    expect(await page.evaluate(isOnCard)).toBe(true);
    await fingers.lift(1);

    await fingers.put(1, 10, 380);
    await expectTick(page, ticks);
    await fingers.put(2, ...(await middleOf(page.locator('.card').first())));
    await fingers.lift(2);
    await expectTick(page, ticks + 1);
  });

  test('a double tap stops at the next screen, a pen is a finger, and turning pauses', async ({
    page,
  }) => {
    await openTitle(page, 'joust');
    const hands = await timedHands(page);
    await page.locator('[data-default]').tap();
    const flap = await middleOf(page.locator('[data-control="Flap"]'));
    await hands.click(flap, undefined, { pointerType: 'pen' });
    await passTicks(page, 1);
    await expect(page.locator('.touch-controls')).toBeVisible();
    await page.setViewportSize({ width: 390, height: 844 });
    expect(await pausedInputs(page, 'joust')).toMatchObject([[{ buttons: 1 }]]);

    // Wherever the layout puts things, a button of the title then lies under the finger.
    const quit = await middleOf(button(page, 'Save and quit'));
    await hands.tap(quit);
    await expectTitle(page);
    await page.locator('[data-default]').evaluate(({ style }) => {
      Object.assign(style, { position: 'fixed', inset: 0, zIndex: 1 });
    });
    await hands.tap(quit, 150);
    await expectTitle(page);
    await hands.tap(quit, 1000);
    await expectPhase(page, 'playing');
  });
});
