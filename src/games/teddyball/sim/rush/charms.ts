/** What perks put on a ball, and the extra balls that they make. */
import type { Point } from '../../../../engine/collision.ts';
import { headUp } from '../heading.ts';
import { hasRoomForBall } from '../queries.ts';
import { addBall } from '../serving.ts';
import type { Ball } from '../state.ts';
import { announce } from './harm.ts';
import type { Charm, RushState, Source } from './state.ts';

export function charmOf(ball: Ball): Charm {
  ball.charm ??= {
    source: null,
    isAimed: false,
    pierces: 0,
    piercesBy: 'razorEdge',
    spin: 0,
    banks: 0,
    charges: 0,
    isRamped: false,
    bomb: null,
    isAlight: false,
  };
  return ball.charm;
}

export function sharpen(state: RushState, ball: Ball, bricks: number, source: Source): void {
  if (bricks === 0) return;
  const charm = charmOf(ball);
  charm.pierces += bricks;
  charm.piercesBy = source;
  announce(state, source, ball);
}

/** It is as hot as the hottest. The angle is from straight up, clockwise. */
export function tossBall(state: RushState, place: Point, angle: number, source: Source): void {
  const { rules, table } = state;
  const { left, right, ceiling } = rules.table;
  const { radius, maxBalls } = rules.ball;
  const isOnTable = place.x >= left + radius && place.x <= right - radius;
  if (!isOnTable || place.y < ceiling + radius) return;
  if (table.balls.length >= maxBalls || !hasRoomForBall(state, place)) return;

  const rally = Math.max(0, ...table.balls.map((ball) => ball.rally));
  const ball = addBall(state, place);
  ball.rally = rally;
  charmOf(ball).source = source;
  headUp(rules.ball, ball, angle);
  announce(state, source, place);
}
