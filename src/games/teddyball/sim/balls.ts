import { type Input, isHeld } from '../../../engine/input.ts';
import { approach } from '../../../engine/maths.ts';
import { SERVE } from './buttons.ts';
import { report } from './events.ts';
import { fly } from './flight.ts';
import { loseLastBall } from './flow.ts';
import { helpBall } from './mercy.ts';
import { stepInScoop, stepOnRamp } from './mouths.ts';
import { speedOf } from './pace.ts';
import { rushSystems } from './rush/link.ts';
import { isRush } from './rush/state.ts';
import { clearOfPaddle, stepOnPaddle } from './serving.ts';
import type { Ball, Hold, State } from './state.ts';

export function stepBalls(state: State, input: Input): void {
  const { paddle, table } = state;
  const isPressing = isHeld(input, SERVE);
  const isServed = isPressing && !paddle.wasPressing;
  paddle.wasPressing = isPressing;

  // Backwards, so that a ball can leave the list, and one that joins it waits for the next tick.
  for (let index = table.balls.length - 1; index >= 0; index--) {
    const ball = table.balls[index] as Ball;
    ball.previousX = ball.x;
    ball.previousY = ball.y;
    if (ball.hold) stepHeld(state, ball, ball.hold, isServed);
    else stepFree(state, ball);

    if (ball.y < state.rules.table.height + state.rules.ball.radius) continue;
    table.balls.splice(index, 1);
    report(state, 'ballLost', ball, { wasLast: table.balls.length === 0 });
  }
  if (table.balls.length > 0) return;
  if (isRush(state)) rushSystems().endStreak(state, paddle);
  loseLastBall(state);
}

function stepHeld(state: State, ball: Ball, hold: Hold, isServed: boolean): void {
  hold.ticksLeft--;
  if (hold.by === 'paddle') stepOnPaddle(state, ball, hold, isServed);
  else if (hold.by === 'ramp') stepOnRamp(state, ball, hold);
  else stepInScoop(state, ball, hold);
  if (isRush(state) && !ball.hold) rushSystems().afterHold(state, ball, hold);
}

function stepFree(state: State, ball: Ball): void {
  if (clearOfPaddle(state, ball) && isRush(state))
    rushSystems().returnBall(state, ball, state.paddle);
  helpBall(state, ball);
  ball.speed = speedOf(state, ball);
  ball.boost = approach(ball.boost, 1, state.rules.parts.bumper.easing);
  if (isRush(state)) rushSystems().beforeFlight(state, ball);
  fly(state, ball);
  if (isRush(state)) rushSystems().afterFlight(state, ball);
}
