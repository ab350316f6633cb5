/** What keeps a level from dragging: no endless loop, and no long hunt for the last brick. */
import { between, eitherSide } from '../../../engine/random.ts';
import { reveal } from './damage.ts';
import { emit } from './events.ts';
import { turn, veer } from './heading.ts';
import { grantPower } from './power-ups.ts';
import { readyToServe } from './serving.ts';
import type { Ball, State } from './state.ts';
import { nearestAbove, openTargetsOf } from './targets.ts';

export function isDownToLastTargets({ rules, table }: State): boolean {
  const { goal } = table;
  return goal !== 'boss' && goal !== 'bonus' && table.openTargets <= rules.mercy.lastTargets;
}

export function helpBall(state: State, ball: Ball): void {
  const { rules, table } = state;
  const { recallAfterTicks, nudgeAfterTicks, drawTicks } = rules.mercy;
  ball.idleTicks++;
  ball.strayTicks++;
  if (ball.strayTicks >= recallAfterTicks) {
    emit(state, 'recalled', ball);
    readyToServe(state, ball);
  } else if (ball.idleTicks >= nudgeAfterTicks && ball.y < rules.table.fairLine) {
    nudge(state, ball);
  } else if (table.clock % drawTicks === 0 && ball.headingY < 0 && isDownToLastTargets(state)) {
    drawToTarget(state, ball);
  }
}

function nudge(state: State, ball: Ball): void {
  const { rules, random } = state;
  const { nudgeAngle, nudgeAfterTicks, nudgeAgainTicks } = rules.mercy;
  turn(rules.ball, ball, eitherSide(random) * between(random, ...nudgeAngle));
  ball.idleTicks = nudgeAfterTicks - nudgeAgainTicks;
  emit(state, 'nudged', ball);
}

function drawToTarget(state: State, ball: Ball): void {
  const { rules, table } = state;
  const target = nearestAbove(state, ball, openTargetsOf(table));
  if (!target) return;
  const { drawRate, drawTicks } = rules.mercy;
  veer(rules.ball, ball, target.x - ball.x, target.y - ball.y, drawRate * drawTicks);
}

export function stepLastTargets(state: State): void {
  const { rules, table } = state;
  if (table.clock % rules.mercy.drawTicks !== 0 || !isDownToLastTargets(state)) return;
  for (const target of openTargetsOf(table)) reveal(state, target);
  if (table.clock - table.progressAt < rules.mercy.laserAfterTicks) return;
  table.progressAt = table.clock;
  grantPower(state, 'laser');
}
