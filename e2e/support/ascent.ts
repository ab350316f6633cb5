/** Saved runs of Ascent at a wanted moment. No one seed is counted on to get there. */
import { NO_ASSISTS } from '../../src/engine/assists.ts';
import { botsFor } from '../../src/engine/bots/bot-run.ts';
import { SKILLS } from '../../src/engine/bots/limits.ts';
import { NO_INPUT } from '../../src/engine/input.ts';
import { loadRuleSet } from '../../src/engine/rule-set.ts';
import { advanceRun, phaseOf, replayOf, startNewRun } from '../../src/engine/run.ts';
import { findGame } from '../../src/games/games.ts';
import { CONTROLLED_PLAYER, expectPhase } from './arcade.ts';
import { expect } from './fixtures.ts';
import { store } from './stored.ts';

export const ASCENT = await loadRuleSet(findGame('quillstorm'), { mode: 'ascent' });

const MOST_SEEDS = 20;

export const atPaths = ({ ascent }) => ascent.fork?.kind === 'paths';
export const atSummit = ({ ascent }) => ascent.fork?.kind === 'summit';

export const atOffer = ({ offer, rules }) => offer?.cards.length === rules.loot.cardsPerOffer;

/** The first run of a controlled page's player that gets there, played by the expert bot. */
export function climbTo(isThere, { tough = true, ...options } = {}) {
  const player = { playerId: CONTROLLED_PLAYER, bot: false, assists: { ...NO_ASSISTS, tough } };
  for (let nonce = 1; nonce <= MOST_SEEDS; nonce++) {
    const run = startNewRun(ASCENT, { ...player, nonce, options });
    const [bot] = botsFor(run, SKILLS.expert);
    while (phaseOf(run) !== 'over') {
      if (isThere(run.state)) return run;
      advanceRun(run, [bot.play(run.state)]);
    }
  }
  throw new Error(`none of ${MOST_SEEDS} runs gets there`);
}

export function answer(run, buttons) {
  advanceRun(run, [{ ...NO_INPUT, buttons }]);
}

export function expectReady(page) {
  return expect(page.locator('[data-guarded=true]')).toHaveCount(0);
}

/** Stores the run as the player's save, and continues it past the pause menu. */
export async function continueClimb(page, run) {
  const { setup, ticks, ...tape } = replayOf(run);
  const id = `climb${ticks}`;
  const figures = { score: run.state.score, stage: run.state.wave.number, label: 'Ascent' };
  const save = { ...figures, id, at: null, setup, ticks, order: Date.now() };
  await page.goto('./');
  await store(page, `tricade.saved.${id}`, { version: 1, value: save });
  await store(page, `tricade.tape.${id}`, { version: 1, value: tape });
  await page.goto(`./#/quillstorm/continue/${id}`);
  await expectPhase(page, 'paused');
  await page.evaluate(() => window.showFrame?.(0));
  await page.keyboard.press('Escape');
  await expectPhase(page, phaseOf(run));
  await expectReady(page);
}
