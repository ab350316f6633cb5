import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expectPhase, passTicks, skipPixels, takeControl } from '../../../../e2e/support/arcade.ts';
import { expect, test } from '../../../../e2e/support/fixtures.ts';
import { continueRun, expectReady } from '../../../../e2e/support/moments.ts';
import { goldenUpTo } from '../../../../e2e/support/stored.ts';
import { BUILT_COMMAND } from '../../../../scripts/site-server.ts';

/** Written by `npm run goldens`. */
const STEPS = readFileSync(new URL('./last-boss.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' '));

async function playRecording(page) {
  const press = (name, way) => (name === 'mouse' ? page.mouse[way]() : page.keyboard[way](name));
  let before = [];
  for (const [ticks, x, y, ...held] of STEPS) {
    await page.mouse.move(Number(x), Number(y));
    for (const name of before) if (!held.includes(name)) await press(name, 'up');
    for (const name of held) if (!before.includes(name)) await press(name, 'down');
    before = held;
    await passTicks(page, Number(ticks));
  }
  for (const name of before) await press(name, 'up');
}

test('a bot’s run, continued at the last boss, is won by keys and mouse, and verifies', async ({
  page,
  context,
}) => {
  test.slow();
  await Promise.all([takeControl(context), skipPixels(context)]);
  const { run } = await goldenUpTo('quillstorm-ascent-1', ({ wave }) => wave.number === 20);
  await continueRun(page, run);
  await expect(page.getByTestId('progress')).toContainText('Act 4');

  await playRecording(page);
  await expectPhase(page, 'choosing');
  await expectReady(page);
  await page.keyboard.press('1');
  await expectPhase(page, 'over');
  await expect(page.getByRole('dialog', { name: 'Game over' })).toBeVisible();
  await expectReady(page);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save replay' }).click();
  const file = await (await downloading).path();
  const verdict = JSON.parse(
    execFileSync(process.execPath, [BUILT_COMMAND, 'verify', file, '--json']),
  );
  const fightTicks = STEPS.reduce((sum, [ticks]) => sum + Number(ticks), 0);
  expect(verdict).toMatchObject({ outcome: 'won', stage: 20, ticks: run.ticks + fightTicks + 1 });
  await expect(page.locator('.final-score')).toContainText(verdict.score.toLocaleString('en'));
});
