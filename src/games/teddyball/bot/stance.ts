/** Where to put the paddle, with several things on their way to it. */
import { cheapest } from '../../../engine/lists.ts';
import { clamp } from '../../../engine/maths.ts';
import type { State } from '../sim/state.ts';
import type { Arrival } from './observation.ts';

/** A ball that will need the paddle. */
export interface Catch {
  readonly x: number;
  readonly ticks: number;
  /** Where the paddle's middle should be for the shot that was chosen. */
  readonly paddleX: number;
}

const BALL_WORTH = 30;
const DROP_WORTH = 5;
const HARM_COST = 12;
/** Of a ball's worth, what is lost by catching it with the paddle's very end. */
const EDGE_RISK = 0.35;
const DODGE_MARGIN = 26;
/** Of two places that are equally good, the nearer is taken. */
const COST_PER_PIXEL = 0.0002;

/** What is far off in time can be seen to later. */
function urgencyOf(ticks: number, dashTicks: number): number {
  const dashes = Math.max(0, ticks) / dashTicks;
  return 1 / (1 + dashes * dashes * dashes);
}

export function chooseStance(
  { rules, paddle }: State,
  catches: readonly Catch[],
  arrivals: readonly Arrival[],
  dashTicks: number,
): number {
  const half = paddle.width / 2;

  function worthAt(x: number): number {
    let worth = -Math.abs(x - paddle.x) * COST_PER_PIXEL;
    for (const ball of catches) {
      if (Math.abs(ball.x - x) > half) continue;
      const risk = (EDGE_RISK * Math.abs(ball.paddleX - x)) / half;
      worth += BALL_WORTH * (1 - risk) * urgencyOf(ball.ticks, dashTicks);
    }
    for (const { x: place, halfWidth, ticks, isWanted } of arrivals) {
      const reach = isWanted ? half : half + halfWidth + DODGE_MARGIN - 1;
      if (Math.abs(place - x) <= reach) {
        worth += (isWanted ? DROP_WORTH : -HARM_COST) * urgencyOf(ticks, dashTicks);
      } else if (!isWanted && ticks < dashTicks && (place - x) * (place - paddle.x) < 0) {
        // It is too late to pass under this one.
        worth -= HARM_COST * urgencyOf(ticks, dashTicks);
      }
    }
    return worth;
  }

  const places = [
    paddle.x,
    ...catches.map(({ paddleX }) => paddleX),
    ...arrivals.flatMap(({ x, halfWidth, isWanted }) => {
      const clear = half + halfWidth + DODGE_MARGIN;
      return isWanted ? [x] : [x - clear, x + clear];
    }),
  ].map((x) => clamp(x, rules.table.left + half, rules.table.right - half));
  return cheapest(places, (x) => -worthAt(x)) ?? paddle.x;
}
