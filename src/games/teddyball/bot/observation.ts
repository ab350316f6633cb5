/** What a player takes in at a glance: the things that are on their way to the paddle. */
import { distance, type Mover } from '../../../engine/collision.ts';
import { restingY } from '../sim/paddle.ts';
import { frostOf, type Stretch } from '../sim/queries.ts';
import type { State, Windup } from '../sim/state.ts';

export interface SeenBall {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly headingX: number;
  readonly headingY: number;
  readonly speed: number;
}

/** A drop to be under, or a harm to keep from, at a place on the paddle's line. */
export interface Arrival {
  readonly x: number;
  readonly halfWidth: number;
  readonly ticks: number;
  /** How long it then stays. */
  readonly lingers: number;
  readonly isWanted: boolean;
}

export interface Observation {
  /** Those in flight. */
  readonly balls: readonly SeenBall[];
  readonly arrivals: readonly Arrival[];
}

function arrivalOf(state: State, thing: Mover, radius: number, isWanted: boolean): Arrival {
  const { paddle } = state.rules;
  const reach = radius + paddle.thickness / 2;
  return {
    x: thing.x + (thing.vx * (paddle.y - thing.y)) / thing.vy,
    halfWidth: radius,
    ticks: (paddle.y - reach - thing.y) / thing.vy,
    lingers: (2 * reach) / thing.vy,
    isWanted,
  };
}

function harmAt({ x, width }: Stretch, ticks: number, lingers: number): Arrival {
  return { x, halfWidth: width / 2, ticks, lingers, isWanted: false };
}

function announced({ rules }: State, { attack, marks, ticksLeft }: Windup): Arrival[] {
  const { shotRadius, beamTicks } = rules.bossFight;
  return marks.flatMap((mark) => {
    const { x } = mark;
    if (attack.type === 'volley') {
      const flightTicks = distance(mark.from, mark) / attack.speed;
      return harmAt({ x, width: 2 * shotRadius }, ticksLeft + flightTicks, beamTicks);
    }
    if (attack.type !== 'beams' && attack.type !== 'blaze') return [];
    const lingers = attack.type === 'blaze' ? attack.ticks : beamTicks;
    return harmAt({ x, width: attack.width }, ticksLeft, lingers);
  });
}

function comingFrost(state: State): Arrival[] {
  const { twist } = state.table;
  const frost = frostOf(state);
  return frost && twist?.stage === 'warning' ? [harmAt(frost, twist.ticksLeft, 0)] : [];
}

export function observe(state: State): Observation {
  const { powerUps, bossFight } = state.rules;
  const { balls, drops, shots, beams, boss } = state.table;
  return {
    balls: balls
      .filter(({ hold, y }) => !hold && y <= restingY(state))
      .map(({ id, x, y, headingX, headingY, speed }) => ({ id, x, y, headingX, headingY, speed })),
    arrivals: [
      ...drops.map((drop) =>
        arrivalOf(state, drop, powerUps.size / 2, !powerUps.bad.includes(drop.kind)),
      ),
      ...shots.map((shot) => arrivalOf(state, shot, bossFight.shotRadius, false)),
      ...[...beams, ...(boss?.fires ?? [])].map((burning) => harmAt(burning, 0, burning.ticksLeft)),
      ...comingFrost(state),
      ...(boss?.windup ? announced(state, boss.windup) : []),
    ],
  };
}
