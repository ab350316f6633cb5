/** Saved runs at a wanted moment. No one seed is counted on to get there. */
import { NO_ASSISTS } from '../../src/engine/assists.ts';
import { botsFor } from '../../src/engine/bots/bot-run.ts';
import { SKILLS } from '../../src/engine/bots/limits.ts';
import { advanceRun, phaseOf, replayOf, startNewRun } from '../../src/engine/run.ts';
import { CONTROLLED_PLAYER, expectPhase, passTicks } from './arcade.ts';
import { expect } from './fixtures.ts';
import { store } from './stored.ts';

const MOST_SEEDS = 20;

/** The first run of a controlled page's player that gets there, played by the expert bot. */
export function playTo(ruleSet, isThere, { tough = true, ...options } = {}) {
  const player = { playerId: CONTROLLED_PLAYER, bot: false, assists: { ...NO_ASSISTS, tough } };
  for (let nonce = 1; nonce <= MOST_SEEDS; nonce++) {
    const run = startNewRun(ruleSet, { ...player, nonce, options });
    const [bot] = botsFor(run, SKILLS.expert);
    while (phaseOf(run) !== 'over') {
      if (isThere(run.state)) return run;
      advanceRun(run, [bot.play(run.state)]);
    }
  }
  throw new Error(`none of ${MOST_SEEDS} runs gets there`);
}

export function expectReady(page) {
  return expect(page.locator('[data-guarded=true]')).toHaveCount(0);
}

/** Stores the run as the player's save, and continues it past the pause menu. */
export async function continueRun(page, run) {
  const { game, state } = run;
  const { setup, ticks, ...tape } = replayOf(run);
  const id = `moment${ticks}`;
  const figures = { score: game.score(state), stage: game.stage(state), label: setup.mode };
  const save = { ...figures, id, at: null, setup, ticks, order: Date.now() };
  await page.goto('./');
  await store(page, `tricade.saved.${id}`, { version: 1, value: save });
  await store(page, `tricade.tape.${id}`, { version: 1, value: tape });
  await page.goto(`./#/${game.id}/continue/${id}`);
  await expectPhase(page, 'paused');
  await page.evaluate(() => window.showFrame?.(0));
  await page.keyboard.press('Escape');
  await expectPhase(page, phaseOf(run));
  await expectReady(page);
}

/** From the viewer, up to the count-in. */
export async function takeOverAtEnd(page) {
  await page.getByRole('slider').press('End');
  await page.getByRole('button', { name: 'Play from here' }).press('Enter');
  while (!(await page.getByRole('timer').isVisible())) await passTicks(page, 1);
}

/** Stands idle, and takes the first card of any offer. */
export async function losePractice(page) {
  while (!(await page.getByRole('dialog', { name: 'Practice over' }).isVisible())) {
    await expectReady(page);
    await page.keyboard.press('1');
    await passTicks(page, 90);
  }
  await expectReady(page);
}
