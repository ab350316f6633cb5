/** What a player takes in at a glance: the things that are on their way to the paddle. */
import { distance, type Mover } from '../../../engine/collision.ts';
import { restingY } from '../sim/paddle.ts';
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

function announced({ rules }: State, { attack, marks, ticksLeft }: Windup): Arrival[] {
  const { shotRadius, beamTicks } = rules.bossFight;
  if (attack.type !== 'beams' && attack.type !== 'volley') return [];
  return marks.map((mark) => ({
    x: mark.x,
    halfWidth: attack.type === 'beams' ? attack.width / 2 : shotRadius,
    ticks: ticksLeft + (attack.type === 'beams' ? 0 : distance(mark.from, mark) / attack.speed),
    lingers: beamTicks,
    isWanted: false,
  }));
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
      ...beams.map(({ x, width, ticksLeft }) => ({
        x,
        halfWidth: width / 2,
        ticks: 0,
        lingers: ticksLeft,
        isWanted: false,
      })),
      ...(boss?.windup ? announced(state, boss.windup) : []),
    ],
  };
}
