/** The last things between a ball and the drain: kickbacks and floor shields. */
import type { Point } from '../../../engine/collision.ts';
import type { Side } from '../level/level.ts';
import { emit } from './events.ts';
import { headUp } from './heading.ts';
import type { Ball, Kickback, State } from './state.ts';

function cornerOf({ rules }: State, side: Side): Point {
  return { x: rules.table[side], y: rules.table.floor };
}

/** Returns the kickback that sent it back, if one did. */
export function meetFloor(state: State, ball: Ball): Kickback | undefined {
  const { rules, table } = state;
  // Exactly on the line, so that a ball that nothing saves does not meet it again.
  ball.y = rules.table.floor - rules.ball.radius;
  const { reach, hitsToRecharge, angle } = rules.parts.kickback;
  const kickback = table.kickbacks.find(
    ({ side, hitsToGo }) => hitsToGo === 0 && Math.abs(ball.x - cornerOf(state, side).x) <= reach,
  );

  if (kickback) {
    kickback.hitsToGo = hitsToRecharge;
    headUp(rules.ball, ball, kickback.side === 'left' ? angle : -angle);
    emit(state, 'kickedBack', ball);
  } else if (table.shields > 0) {
    table.shields--;
    ball.headingY = -ball.headingY;
    emit(state, 'saved', ball);
  }
  return kickback;
}

export function chargeKickbacks(state: State): void {
  for (const kickback of state.table.kickbacks) {
    if (kickback.hitsToGo > 0 && --kickback.hitsToGo === 0) {
      emit(state, 'kickbackCharged', cornerOf(state, kickback.side));
    }
  }
}
