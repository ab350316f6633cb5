/** Saved runs of Ascent at a wanted moment. Its rules are still tuned, so no one run is counted on. */
import { NO_ASSISTS } from '../../src/engine/assists.ts';
import { startBotRun } from '../../src/engine/bots/bot-run.ts';
import { SKILLS } from '../../src/engine/bots/limits.ts';
import { NO_INPUT } from '../../src/engine/input.ts';
import { loadRuleSet } from '../../src/engine/rule-set.ts';
import { advanceRun, phaseOf, replayOf } from '../../src/engine/run.ts';
import { quillstorm } from '../../src/games/quillstorm/game.ts';
import { PICK } from '../../src/games/quillstorm/sim/buttons.ts';
import { expectPhase } from './arcade.ts';
import { expect } from './fixtures.ts';
import { store } from './stored.ts';

export const ASCENT = await loadRuleSet(quillstorm, { mode: 'ascent' });

const MOST_SEEDS = 20;

export const atPaths = ({ ascent }) => ascent.fork?.kind === 'paths';
export const atSummit = ({ ascent }) => ascent.fork?.kind === 'summit';

/** The first run of a toughened expert that gets there. */
export function climbTo(isThere, options = {}) {
  const assists = { ...NO_ASSISTS, tough: true };
  for (let nonce = 1; nonce <= MOST_SEEDS; nonce++) {
    const { run, bots } = startBotRun(ASCENT, { limits: SKILLS.expert, nonce, options, assists });
    while (phaseOf(run) !== 'over') {
      if (isThere(run.state)) return run;
      const isAtFork = run.state.ascent.fork !== null;
      advanceRun(run, [isAtFork ? { ...NO_INPUT, buttons: PICK[0] } : bots[0].play(run.state)]);
    }
  }
  throw new Error(`none of ${MOST_SEEDS} runs gets there`);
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
  await page.keyboard.press('Escape');
  await expectPhase(page, phaseOf(run));
  await expect(page.locator('[data-guarded=true]')).toHaveCount(0);
}
