import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { stepBalls } from './balls.ts';
import { stepBoss } from './boss/boss.ts';
import { stepHazards } from './boss/hazards.ts';
import { stepArrivals, stepEnemies } from './enemies.ts';
import { stepCheer, stepGoal } from './flow.ts';
import { stepLaser } from './laser.ts';
import { stepLastTargets } from './mercy.ts';
import { stepPaddle } from './paddle.ts';
import { moveParts, stepPartTimers } from './parts.ts';
import { stepDrops, stepPowers } from './power-ups.ts';
import { rushSystems } from './rush/link.ts';
import { isRush } from './rush/state.ts';
import { stepCombo } from './scoring.ts';
import type { State } from './state.ts';
import { stepTwist } from './twists.ts';

export function step(state: State, inputs: readonly Input[]): void {
  state.events = [];
  if (state.ending) return;
  const input = inputs[0] ?? NO_INPUT;
  if (isRush(state) && state.rush.choice) {
    rushSystems().answerChoice(state, state.rush.choice, input);
    return;
  }

  stepPaddle(state, input.moveX);
  moveParts(state);
  if (state.table.cheerTicks !== null) {
    stepCheer(state, state.table.cheerTicks);
    return;
  }
  if (state.table.isStarted) stepTable(state);
  if (!state.ending) stepBalls(state, input);
  if (!state.ending && isRush(state) && state.table.isStarted) rushSystems().stepRush(state);
  if (!state.ending) stepGoal(state);
}

/** All that waits for the first serve. */
function stepTable(state: State): void {
  const { table } = state;
  table.clock++;
  if (table.twist) stepTwist(state, table.twist);
  stepCombo(state);
  stepPartTimers(state);
  stepLaser(state);
  stepPowers(state);
  stepDrops(state);
  stepArrivals(state);
  stepEnemies(state);
  if (table.boss) stepBoss(state, table.boss);
  if (table.boss) stepHazards(state, table.boss);
  stepLastTargets(state);
}
