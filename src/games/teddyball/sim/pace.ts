/** How fast a ball or a part goes this tick. */
import type { Point } from '../../../engine/collision.ts';
import { length, lerp } from '../../../engine/maths.ts';
import { restingY } from './paddle.ts';
import { isSpell } from './queries.ts';
import type { Ball, State, Twist } from './state.ts';
import { ticksByKeys } from './steering.ts';
import { folded } from './sweep.ts';

/** How fast time runs over the whole table. */
export function timeRate({ rules, table }: State): number {
  if (!table.twist || !isSpell(table, 'slow-time')) return 1;
  const { slowTimePace, slowTimeEaseTicks } = rules.twists;
  return lerp(1, slowTimePace, Math.min(1, table.twist.ticksLeft / slowTimeEaseTicks));
}

export function fieldRate({ table }: State, place: Point): number {
  for (const { x, y, radius, rate } of table.fields) {
    if (length(x - place.x, y - place.y) < radius) return rate;
  }
  return 1;
}

/** After a freeze that could not be dodged, a falling ball waits until keys could get under it. */
function fastestAfterFreeze(state: State, twist: Twist, ball: Ball): number {
  const { table, twists, paddle, ball: ballRules } = state.rules;
  const pathLeft = (restingY(state) - ball.y) / ball.headingY;
  if (ball.headingY < 0 || pathLeft <= 0) return Infinity;

  const { radius } = ballRules;
  const landing = folded(
    ball.x + ball.headingX * pathLeft,
    table.left + radius,
    table.right - radius,
  );
  const dash = ticksByKeys(paddle, Math.abs(landing - twist.frozenX)) + twists.thawSpareTicks;
  const ticksToWait = twist.graceTicks - Math.max(0, twists.thawGraceTicks - dash);
  return ticksToWait > 1 ? pathLeft / ticksToWait : Infinity;
}

export function speedOf(state: State, ball: Ball): number {
  const { rules, table } = state;
  let pace = ball.boost * timeRate(state) * fieldRate(state, ball);
  if (table.powers.slow > 0) pace *= rules.powerUps.slowPace;
  if (table.powers.fast > 0) pace *= rules.powerUps.fastPace;
  if (isSpell(table, 'storm')) pace *= rules.twists.surgePace;

  const speed = table.difficulty.ballSpeed * Math.min(pace, rules.ball.topPace);
  const { twist } = table;
  if (!twist || twist.graceTicks === 0) return speed;
  return Math.min(speed, fastestAfterFreeze(state, twist, ball));
}
