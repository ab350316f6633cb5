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
import { goldenUpTo, savedReplay, storeSave } from '../../../../e2e/support/stored.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { seedFrom } from '../../../engine/hashes.ts';
import { advanceRun, hashOf, phaseOf } from '../../../engine/run.ts';
import { joust } from '../game.ts';

test.use({ viewport: { width: 448, height: 252 }, hasSound: true });
test.beforeEach(({ context }) => Promise.all([takeControl(context), skipPixels(context)]));

const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', flap: 'ArrowUp' };
const LETTERS = { left: 'KeyA', right: 'KeyD', flap: 'KeyW' };

function keysFor({ moveX, buttons }, { left, right, flap }) {
  return [moveX < 0 && left, moveX > 0 && right, buttons !== 0 && flap].filter(Boolean);
}

/** Bots play a twin of the page's run, and whatever they do is done to the page with real keys. */
async function playAlongside(page, twin, seats, isDone) {
  const bots = seats.map((_, player) =>
    joust.createBot(SKILLS.expert, seedFrom(`pilot ${player}`), player),
  );
  let held = [];
  let ticksBehind = 0;

  while (!isDone(twin.state)) {
    expect(phaseOf(twin)).toBe('playing');
    const inputs = bots.map((bot) => bot.play(twin.state));
    const wanted = inputs.flatMap((input, player) => keysFor(input, seats[player]));
    if (wanted.join() !== held.join()) {
      await passTicks(page, ticksBehind);
      ticksBehind = 0;
      for (const key of held) if (!wanted.includes(key)) await page.keyboard.up(key);
      for (const key of wanted) if (!held.includes(key)) await page.keyboard.down(key);
      held = wanted;
    }
    advanceRun(twin, inputs);
    ticksBehind++;
  }
  await passTicks(page, ticksBehind);
  for (const key of held) await page.keyboard.up(key);

  await page.keyboard.press('Escape');
  await expectTick(page, twin.ticks);
  await expect.poll(async () => (await savedReplay(page, 'joust')).hash).toBe(hashOf(twin));
}

test('win a joust and collect its egg, then reload and continue', async ({ page }) => {
  await startPlaying(page, 'joust');
  await expect(page.getByText('Fly higher than enemies to defeat them!')).toBeVisible();

  const twin = await twinRun(joust);
  await playAlongside(
    page,
    twin,
    [{ ...ARROWS, flap: 'Space' }],
    ({ tally }) => tally.eggsCollected === 1,
  );
  const score = String(100 * twin.state.tally.joustsWon + 50);
  await expect(page.getByTestId('score')).toHaveText(score);

  await page.reload();
  await expectTitle(page);
  await page.keyboard.press('c');
  await expectPhase(page, 'paused');
  await expectTick(page, twin.ticks);
  await expect(page.getByTestId('score')).toHaveText(score);
});

test('two players share a keyboard, and each scores', async ({ page }) => {
  await openTitle(page, 'joust');
  await page.getByRole('button', { name: 'Two players' }).click();
  await expectPhase(page, 'playing');

  const twin = await twinRun(joust, 'arcade', 2);
  await playAlongside(page, twin, [LETTERS, ARROWS], ({ players }) =>
    players.every(({ score }) => score > 0),
  );
  const [first, second] = twin.state.players.map(({ score }) => score.toLocaleString('en'));
  await expect(page.getByTestId('score')).toHaveText(first);
  await expect(page.getByTestId('score-2')).toHaveText(second);
});

async function arriveAtVictory(page, golden) {
  const { run, stored } = await goldenUpTo(golden, ({ choosing }) => choosing);
  await page.goto('./');
  await storeSave(page, 'joust', stored);
  await openTitle(page, 'joust');
  await page.keyboard.press('c');
  await expectPhase(page, 'paused');
  await page.keyboard.press('Escape');
  await expectPhase(page, 'choosing');
  return run;
}

test('after wave 20 one can fly on', async ({ page }) => {
  await arriveAtVictory(page, 'joust-tuned-1');
  await page.getByRole('button', { name: 'Fly on' }).click();
  await passTicks(page, 15);
  await expect(page.getByTestId('progress')).toHaveText('Wave 21');
});

test('a pair that retires has a best score of its own', async ({ page }) => {
  const run = await arriveAtVictory(page, 'joust-arcade-1-2-players');
  await page.getByRole('button', { name: 'Retire' }).click();
  await expect(page.getByRole('dialog', { name: 'Game over' })).toContainText('New best!');

  await page.getByRole('button', { name: 'Title' }).click();
  const best = `Best ${joust.score(run.state).toLocaleString('en')}`;
  await expect(page.getByRole('button', { name: 'Two players' })).toContainText(best);
  await expect(page.getByRole('button', { name: /^Arcade/ })).not.toContainText('Best');
});
