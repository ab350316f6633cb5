import { restingY } from './paddle.ts';
import type { Ball, State } from './state.ts';
import { folded } from './sweep.ts';

export interface Landing {
  readonly x: number;
  /** How far the ball has still to fly. */
  readonly path: number;
}

/** Where a falling ball comes down to the paddle, if only the rails turn it. */
export function landingOf(state: State, ball: Ball): Landing | undefined {
  const path = (restingY(state) - ball.y) / ball.headingY;
  if (ball.hold || ball.headingY <= 0 || path <= 0) return undefined;
  const {
    table,
    ball: { radius },
  } = state.rules;
  return {
    x: folded(ball.x + ball.headingX * path, table.left + radius, table.right - radius),
    path,
  };
}
