/** What the screens must say, and what they say when a part of the arcade cannot be had. */
import { base64urlnopad } from '@scure/base';
import { readGolden } from '../goldens/catalogue.ts';
import { expectPhase, expectTick, openTitle, passTicks, startPlaying } from './support/arcade.ts';
import { expect } from './support/fixtures.ts';
import { gameOver, giveName, loseQuickly, playToEnd, test } from './support/records.ts';
import { goldenUpTo, storeSave } from './support/stored.ts';
import { button } from './support/workshop.ts';

async function continueFrom(page, golden, isThere) {
  const { run, stored } = await goldenUpTo(golden, isThere);
  await page.goto('./');
  await storeSave(page, run.game.id, stored);
  await page.goto(`./#/${run.game.id}/continue`);
  await expectPhase(page, 'paused');
  await page.evaluate(() => window.showFrame(0));
  return run;
}

test('a Joust for two lists its own keys, names its winner, and is not the lobby’s best', async ({
  page,
}) => {
  await continueFrom(
    page,
    'joust-arcade-1-2-players',
    ({ players }) => players[1].score > players[0].score + 1000,
  );
  await expect(page.locator('.control-list dt')).toHaveText([
    /P1/,
    /P1/,
    /P1/,
    /P2/,
    /P2/,
    /P2/,
    'Pause',
  ]);
  await page.keyboard.press('Escape');
  await playToEnd(page);
  const scores = await Promise.all(
    [1, 2].map(async (seat) => {
      const text = await page.locator(`dt:text-is("Player ${seat}") + dd`).textContent();
      return Number(text.replace(/\D/g, ''));
    }),
  );
  await expect(gameOver(page).getByRole('heading')).toHaveText(
    `Player ${scores[0] > scores[1] ? 1 : 2} wins!`,
  );
  await page.goto('./#/');
  await expect(page.getByText('No score yet')).toHaveCount(3);
});

test('the game over shows the build, and the lobby the mode of its best', async ({ page }) => {
  const run = await continueFrom(page, 'quillstorm-standard-1', ({ wave }) => wave.number === 2);
  await page.keyboard.press('Escape');
  await playToEnd(page);
  const card = run.state.rules.upgrades.find(({ id }) => run.state.build[id]);
  await expect(gameOver(page).getByRole('list', { name: 'Your build' })).toContainText(card.name);
  await page.goto('./#/');
  await expect(page.getByText(/Best [\d,]+ · Standard, earlier rules/)).toBeVisible();
  await page.goto('./#/quillstorm');
  await expect(page.getByRole('button', { name: /^Play/ })).toContainText(
    /Best [\d,]+, earlier rules/,
  );
  await page.goto('./#/settings');
  await expect(page.getByText('Keys and assists are in each game’s own Settings')).toBeVisible();
});

test('the viewer says whose run it shows, in what mode, and with what help', async ({ page }) => {
  const caption = page.locator('.viewer-caption');
  const { bytes } = readGolden('joust-tuned-1-level-20-tough');
  await page.goto(`./#/watch/data/${base64urlnopad.encode(bytes)}`);
  await expect(caption).toHaveText('A bot’s run · Normal · with toughness');

  await loseQuickly(page);
  await giveName(page, 'Ada');
  await expect(gameOver(page)).toContainText('#1');
  await page.getByRole('link', { name: 'Watch' }).click();
  await expect(caption).toHaveText('Your run · Standard');
  const stranger = await page.context().browser().newPage();
  await stranger.goto(page.url());
  await expect(stranger.locator('.viewer-caption')).toHaveText('Ada’s run · Standard');
  await stranger.close();
});

test('a guide that cannot be fetched says so in plain words, and leads back to the run', async ({
  page,
}) => {
  await startPlaying(page, 'joust');
  await passTicks(page, 30);
  await page.keyboard.press('Escape');
  await page.route('**/assets/guide-*', (route) => route.abort());
  await button(page, 'Guide').click();
  await expect(page.getByText('Its files could not be fetched')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resume' }).click();
  await passTicks(page, 15);
  await expectTick(page, 45);
});

test('a replay that cannot start leads back to where the player was', async ({ page }) => {
  await openTitle(page, 'joust');
  await page.goto('./#/watch/data/AAAA');
  await expect(page.getByText('Replay could not start')).toBeVisible();
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page.getByRole('dialog', { name: 'Joust title screen' })).toBeVisible();
});
