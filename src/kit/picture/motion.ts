import type { Mover, Point } from '../../engine/collision.ts';
import { at } from '../../engine/lists.ts';
import { clamp, lerp } from '../../engine/maths.ts';
import type { Drawing } from './drawing.ts';

/** Where a mover is shown, between the last two ticks. */
export function shownAt(mover: Omit<Mover, 'vx' | 'vy'>, blend: number): Point {
  return { x: lerp(mover.previousX, mover.x, blend), y: lerp(mover.previousY, mover.y, blend) };
}

/** The frame of a looped animation after `cycles` times round. */
export function frameAt(frames: readonly Drawing[], cycles: number): Drawing {
  return at(frames, Math.floor((cycles - Math.floor(cycles)) * frames.length) % frames.length);
}

/** Falls from 1, when a thing has just happened, to 0 once `span` has passed. */
export function freshness(now: number, happenedAt: number, span: number): number {
  return clamp(1 - (now - happenedAt) / span, 0, 1);
}

/** Swings smoothly between 0 and 1, once for each cycle. */
export function pulse(cycles: number): number {
  return 0.5 - 0.5 * Math.cos(cycles * 2 * Math.PI);
}
