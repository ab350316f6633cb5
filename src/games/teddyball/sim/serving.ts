/** Balls on the paddle: new ones, caught ones, and those that bounce straight off it. */
import type { Box, Point } from '../../../engine/collision.ts';
import { allowFractions, MOVER_FIELDS } from '../../../engine/fractions.ts';
import { clamp } from '../../../engine/maths.ts';
import { distanceToShape } from '../level/layout.ts';
import type { BallRules } from '../rules/table.ts';
import { emit } from './events.ts';
import { headUp } from './heading.ts';
import { paddleShape, restingY } from './paddle.ts';
import { mirrorOf } from './rush/queries.ts';
import { isRush } from './rush/state.ts';
import { type Ball, type Hold, NEVER, type State } from './state.ts';

const FRACTIONAL = [...MOVER_FIELDS, 'headingX', 'headingY', 'speed', 'boost'];

export function addBall(state: State, { x, y }: Point): Ball {
  const ball: Ball = {
    id: state.nextId++,
    x,
    y,
    previousX: x,
    previousY: y,
    headingX: 0,
    headingY: -1,
    speed: state.table.difficulty.ballSpeed,
    boost: 1,
    rally: 0,
    idleTicks: 0,
    strayTicks: 0,
    bumpedAt: NEVER,
    teleportedAt: NEVER,
    hold: null,
    charm: null,
  };
  state.table.balls.push(allowFractions(ball, FRACTIONAL));
  return ball;
}

/** Moves a ball without a streak between the two places. */
export function putBall(ball: Ball, { x, y }: Point): void {
  ball.x = x;
  ball.y = y;
  ball.previousX = x;
  ball.previousY = y;
}

export function readyToServe(state: State, ball: Ball): void {
  putBall(ball, { x: state.paddle.x, y: restingY(state) });
  ball.boost = 1;
  ball.hold = {
    by: 'paddle',
    isOnMirror: false,
    ticksLeft: state.rules.ball.serveTicks,
    offset: 0,
    swing: 1,
    angle: 0,
  };
}

export function addServe(state: State): void {
  readyToServe(state, addBall(state, state.paddle));
}

/** The ball rides the paddle while its arrow swings, and leaves along it. */
export function stepOnPaddle(
  state: State,
  ball: Ball,
  hold: Extract<Hold, { by: 'paddle' }>,
  isServed: boolean,
): void {
  const { rules, paddle, table } = state;
  const bat = (hold.isOnMirror && isRush(state) && mirrorOf(state)) || paddle;
  const reach = Math.max(0, bat.width / 2 - rules.ball.radius);
  ball.x = bat.x + clamp(hold.offset, -reach, reach);
  ball.y = restingY(state);

  if (isServed || hold.ticksLeft <= 0) {
    headUp(rules.ball, ball, hold.angle);
    ball.hold = null;
    ball.idleTicks = 0;
    ball.strayTicks = 0;
    table.isStarted = true;
    emit(state, 'served', ball);
    return;
  }
  const { widestAngle, aimSwingTicks } = rules.ball;
  const swung = hold.angle + (hold.swing * 4 * widestAngle) / aimSwingTicks;
  hold.angle = clamp(swung, -widestAngle, widestAngle);
  if (hold.angle !== swung) hold.swing = -hold.swing;
}

/** The angle at which a ball leaves, for how far from the paddle's middle it hit. */
export function bounceAngle(rules: BallRules, offset: number, paddleWidth: number): number {
  return clamp(offset / (paddleWidth / 2), -1, 1) * rules.widestAngle;
}

/** `bat` is the paddle or its mirror. */
export function meetPaddle(
  state: State,
  ball: Ball,
  bat: Pick<Box, 'x' | 'width'> = state.paddle,
): void {
  const { rules, paddle, table } = state;
  const offset = ball.x - bat.x;
  const angle = bounceAngle(rules.ball, offset, bat.width);
  // A hit on the paddle's end lifts the ball on top, so that it is never inside.
  ball.y = restingY(state);
  ball.strayTicks = 0;
  headUp(rules.ball, ball, angle);

  if (table.powers.catch > 0) {
    const swing = angle > 0 ? -1 : 1;
    const isOnMirror = bat !== paddle;
    ball.hold = {
      by: 'paddle',
      isOnMirror,
      ticksLeft: rules.ball.catchTicks,
      offset,
      swing,
      angle,
    };
  }
  emit(state, ball.hold ? 'caught' : 'paddleBounced', ball);
}

/**
 * The paddle has moved or grown into a falling ball: it is saved, unless it was already past.
 * A ball that a shield sent up passes through from below. Returns whether it was saved.
 */
export function clearOfPaddle(state: State, ball: Ball): boolean {
  const { rules, paddle } = state;
  if (ball.hold || ball.headingY < 0 || ball.y <= restingY(state)) return false;
  const shape = paddleShape(state);
  if (distanceToShape(ball, shape) >= rules.ball.radius) return false;
  const isSaved = ball.y <= paddle.y + shape.radius;
  if (isSaved) meetPaddle(state, ball);
  else ball.y = paddle.y + shape.radius + rules.ball.radius;
  return isSaved;
}
