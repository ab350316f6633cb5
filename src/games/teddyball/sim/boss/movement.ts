import type { Point } from '../../../../engine/collision.ts';
import { approach, atan2, cos, sin, TAU } from '../../../../engine/maths.ts';
import { timeRate } from '../pace.ts';
import { bossPhaseOf, wouldTrapBall } from '../queries.ts';
import type { Boss, State } from '../state.ts';

/** How far its middle may go from its room's. */
export function rangeOf({ rules, radius }: Boss): Point {
  return { x: rules.room.width / 2 - radius, y: rules.room.height / 2 - radius };
}

/** Like any solid that moves, it waits for a ball that is in its way. */
function moveTo(state: State, boss: Boss, x: number, y: number): boolean {
  const shape = { x, y, halfWidth: 0, halfHeight: 0, radius: boss.radius };
  if (wouldTrapBall(state, shape)) return false;
  boss.x = x;
  boss.y = y;
  return true;
}

export function stride(state: State, boss: Boss): void {
  const { gait, strideTicks } = bossPhaseOf(boss);
  if (gait === 'still') return;
  const { room } = boss.rules;
  const { swoopCount, climbSpeed } = state.rules.bossFight;
  const range = rangeOf(boss);
  const turns = boss.stride + timeRate(state) / strideTicks;
  const dip = gait === 'swoop' ? range.y * cos(swoopCount * TAU * turns) : 0;
  const x = room.x + range.x * sin(TAU * turns);
  if (moveTo(state, boss, x, approach(boss.y, room.y + dip, climbSpeed))) boss.stride = turns;
}

export function blinkTo(state: State, boss: Boss, { x, y }: Point): void {
  if (!moveTo(state, boss, x, y)) return;
  boss.previousX = x;
  boss.previousY = y;
  // It strides on from its new place.
  const across = (x - boss.rules.room.x) / rangeOf(boss).x;
  boss.stride = atan2(across, Math.sqrt(1 - across * across)) / TAU;
}
