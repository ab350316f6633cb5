import { expect, test } from 'vitest';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { advanceRun, startNewRun } from '../../../engine/run.ts';
import { Controls } from '../../../kit/devices/controls.ts';
import { teddyball } from '../game.ts';
import { CONTROLS } from './controls.ts';

const campaign = await loadRuleSet(teddyball);

function ticksToServe(autoFire) {
  const options = { level: 1, players: 1 };
  const setup = { mode: 'campaign', playerId: 'ab'.repeat(16), nonce: 1, options, bot: false };
  const run = startNewRun(campaign, setup);
  const controls = new Controls(CONTROLS.actions);
  while (!run.state.table.isStarted) {
    advanceRun(run, CONTROLS.readInputs(controls, run.state, autoFire));
  }
  return run.ticks;
}

test('auto-fire serves after a second and a half, and not after ten', () => {
  expect([ticksToServe(true), ticksToServe(false)]).toEqual([91, 600]);
});
