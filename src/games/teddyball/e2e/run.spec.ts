import {
  expectPhase,
  expectTick,
  expectTitle,
  openTitle,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
  twinRun,
} from '../../../../e2e/support/arcade.ts';
import { expect, test } from '../../../../e2e/support/fixtures.ts';
import { savedReplay } from '../../../../e2e/support/stored.ts';
import { importGames } from '../../../../scripts/bundle.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { seedFrom } from '../../../engine/hashes.ts';
import { NO_INPUT } from '../../../engine/input.ts';
import { advanceRun, hashOf, phaseOf } from '../../../engine/run.ts';
import { steerToward } from '../sim/steering.ts';

const teddyball = (await importGames()).findGame('teddyball');

// Half the world's size, so that a whole pixel of the page is exactly two of the table.
test.use({ viewport: { width: 450, height: 325 }, hasSound: true });
test.beforeEach(({ context }) => Promise.all([takeControl(context), skipPixels(context)]));

/** The mouse is moved this often, and not every tick, to keep the test short. */
const MOVE_TICKS = 10;

/** A bot plays a twin of the page's run, and the real mouse is put wherever it wants the paddle. */
async function playWithMouse(page, twin) {
  const bot = teddyball.createBot(SKILLS.expert, seedFrom('pilot'), 0);
  const { rules, paddle } = twin.state;
  let pointerX = paddle.x;
  let wantedX = paddle.x;
  let wantsClick = false;

  while (phaseOf(twin) !== 'over') {
    const pageX = Math.round(Math.min(Math.max(wantedX, 0), 898) / 2);
    if (pageX * 2 !== pointerX) await page.mouse.move(pageX, 200);
    pointerX = pageX * 2;
    let buttons = Number(wantsClick);
    if (wantsClick) await page.mouse.click(pageX, 200);
    wantsClick = false;

    for (let tick = 0; tick < MOVE_TICKS && phaseOf(twin) !== 'over'; tick++) {
      const wish = bot.play(twin.state);
      wantedX = paddle.x + wish.moveX * rules.paddle.topSpeed;
      wantsClick ||= wish.buttons !== 0;
      advanceRun(twin, [
        { ...NO_INPUT, moveX: steerToward(rules.paddle, paddle.x, pointerX), buttons },
      ]);
      buttons = 0;
    }
    await passTicks(page, MOVE_TICKS);
  }
}

async function expectOpenLevels(page, count) {
  const cards = page.getByRole('dialog', { name: 'World map' }).locator('[aria-disabled="false"]');
  await expect(cards).toHaveCount(count);
}

test('clear level 1 with the mouse, and level 2 is unlocked, also after a reload', async ({
  page,
}) => {
  test.slow();
  await openTitle(page, 'teddyball');
  await page.getByRole('button', { name: 'World map' }).click();
  await expectOpenLevels(page, 1);
  await page.getByRole('button', { name: '2 · Arrow' }).click({ force: true });
  await page.getByRole('button', { name: '1 · Welcome Bars' }).click();
  await expectPhase(page, 'playing');
  await page.mouse.move(225, 200);

  const twin = await twinRun(teddyball);
  await playWithMouse(page, twin);
  await expectTick(page, twin.ticks);
  const ending = page.getByRole('dialog', { name: 'Game over' });
  await expect(ending).toContainText('Level cleared!');
  await expect(ending).toContainText(`${twin.state.score.toLocaleString('en')} points`);

  await page.getByRole('button', { name: 'World map' }).click();
  await expectOpenLevels(page, 2);

  await page.reload();
  await expectTitle(page);
  await page.getByRole('button', { name: 'World map' }).click();
  await expectOpenLevels(page, 2);
  await expect(page.getByRole('button', { name: /Welcome Bars [123] of 3 stars/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('progress')).toHaveText('2 · Arrow');
});

test('keys steer and serve, and a mouse at rest does not fight them', async ({ page }) => {
  await startPlaying(page, 'teddyball');
  await page.mouse.move(40, 200);
  await page.keyboard.down('ArrowRight');
  await passTicks(page, 4);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Space');
  await passTicks(page, 20);
  await page.keyboard.press('Escape');

  const twin = await twinRun(teddyball);
  // From 3 px a tick, 2.24 more each tick, in 127ths of the top speed.
  for (const step of [8, 14, 20, 26]) advanceRun(twin, [{ ...NO_INPUT, moveX: step / 127 }]);
  for (let tick = 0; tick < 20; tick++)
    advanceRun(twin, [{ ...NO_INPUT, buttons: Number(tick === 0) }]);
  expect(twin.state.table.isStarted).toBe(true);
  await expect.poll(async () => (await savedReplay(page, 'teddyball'))?.hash).toBe(hashOf(twin));
});

test('the map can be crossed by keys, and a level started from it restarts as itself', async ({
  page,
}) => {
  await page.setViewportSize({ width: 720, height: 405 });
  await page.goto('./');
  await page.evaluate(() => {
    const teddyball = Array.from({ length: 16 }, (_, index) => ({
      level: index + 1,
      ticks: 3000,
      stars: [true, false, true],
    }));
    localStorage.setItem('tricade.progress', JSON.stringify({ version: 1, value: { teddyball } }));
  });
  await openTitle(page, 'teddyball');
  await page.getByRole('button', { name: 'World map' }).click();
  await expect(page.getByRole('button', { name: '17 · Spiral' })).toBeFocused();
  await expect(page.getByText('32 of 300')).toBeVisible();

  for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(page.getByText('2 bumpers')).toBeVisible();
  await page.keyboard.press('Enter');
  await passTicks(page, 30);
  await page.keyboard.press('r');
  await expectTick(page, 0);
  await expect(page.getByTestId('progress')).toHaveText('11 · Magnetic Poles');
});
