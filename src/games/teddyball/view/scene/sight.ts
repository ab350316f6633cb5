/** How well each part can be seen. Balls, the paddle and all that threatens it are never dimmed. */
import { clamp } from '../../../../engine/maths.ts';
import { distanceToShape } from '../../level/layout.ts';
import { lightRadiusOf } from '../../sim/queries.ts';
import type { Part, State } from '../../sim/state.ts';

/** The outer share of a ball's light, over which it fades. */
const FRINGE = 0.45;
const BLACKOUT_DIMMING = 0.92;
/** Bumpers and portals have lamps of their own. */
const LAMP_DIMMING = 0.3;

/** From 0, outside every ball's light, to 1. */
export function lightOn(state: State, part: Part): number {
  const radius = lightRadiusOf(state);
  if (radius === 0) return 0;
  const nearest = Math.min(...state.table.balls.map((ball) => distanceToShape(ball, part)));
  return clamp((1 - nearest / radius) / FRINGE, 0, 1);
}

/** Of a part that is not hidden, from 0 to 1. */
export function brightnessOf(state: State, part: Part, darkness: number): number {
  if (darkness === 0) return 1;
  const dimming = part.radius > 0 ? LAMP_DIMMING : BLACKOUT_DIMMING;
  return 1 - darkness * dimming * (1 - lightOn(state, part));
}
