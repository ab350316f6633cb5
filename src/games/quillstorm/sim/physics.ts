import type { Box, Point } from '../../../engine/collision.ts';
import { atan2, clamp, cos, sin, wrapAngle } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import type { Surface, WorldRules } from '../rules/world.ts';
import type { Body, Quill } from './state.ts';

export const AIRBORNE = -1;
export const FLOOR = 0;

export function createBody(place: Point, size: Pick<Box, 'width' | 'height'>): Body {
  return {
    x: place.x,
    y: place.y,
    previousX: place.x,
    previousY: place.y,
    vx: 0,
    vy: 0,
    width: size.width,
    height: size.height,
    surface: AIRBORNE,
  };
}

export function feetOf(box: Box): number {
  return box.y + box.height / 2;
}

/** How high a jump with this speed rises. */
export function jumpHeight(world: WorldRules, speed: number): number {
  return (speed * speed) / (2 * world.gravity);
}

export function keepInside(world: WorldRules, box: Box): void {
  box.x = clamp(box.x, box.width / 2, world.width - box.width / 2);
  box.y = clamp(box.y, box.height / 2, world.floorY - box.height / 2);
}

/** The highest surface that feet, now at the body's, passed on their way down from `fromFeet`. */
export function surfaceCrossed(surfaces: readonly Surface[], body: Box, fromFeet: number): number {
  const feet = feetOf(body);
  if (feet < fromFeet) return AIRBORNE;
  let highest = AIRBORNE;
  let highestY = Infinity;
  for (let index = 0; index < surfaces.length; index++) {
    const surface = surfaces[index] as Surface;
    // Height rules out the most, so it is asked first.
    if (surface.y < fromFeet || surface.y > feet || surface.y >= highestY) continue;
    if (body.x + body.width / 2 > surface.left && body.x - body.width / 2 < surface.right) {
      highest = index;
      highestY = surface.y;
    }
  }
  return highest;
}

/**
 * One tick of falling and landing. With `dropping`, only the floor catches the body.
 * Returns the speed at which it landed from the air, or 0.
 */
export function fall(
  world: WorldRules,
  surfaces: readonly Surface[],
  body: Body,
  dropping: boolean,
): number {
  const fromFeet = feetOf(body);
  const wasAirborne = body.surface === AIRBORNE;
  const gained = world.gravity * TICK_SECONDS;

  body.x = clamp(body.x + body.vx * TICK_SECONDS, body.width / 2, world.width - body.width / 2);
  // The tick's mean speed, so that a jump peaks at exactly v² / 2g.
  body.y += (body.vy + gained / 2) * TICK_SECONDS;
  body.vy += gained;
  if (body.y < body.height / 2) {
    body.y = body.height / 2;
    body.vy = Math.max(0, body.vy);
  }

  body.surface = dropping ? AIRBORNE : surfaceCrossed(surfaces, body, fromFeet);
  if (body.surface === AIRBORNE && feetOf(body) >= world.floorY) body.surface = FLOOR;
  if (body.surface === AIRBORNE) return 0;

  const speed = body.vy;
  body.y = (surfaces[body.surface] as Surface).y - body.height / 2;
  body.vy = 0;
  return wasAirborne ? speed : 0;
}

/** The height of the first surface at or below a place. */
export function groundBelow(surfaces: readonly Surface[], { x, y }: Point): number {
  let ground = (surfaces[FLOOR] as Surface).y;
  for (const surface of surfaces) {
    if (x >= surface.left && x <= surface.right && surface.y >= y) {
      ground = Math.min(ground, surface.y);
    }
  }
  return ground;
}

export function turnTo(quill: Quill, angle: number): void {
  quill.angle = wrapAngle(angle);
  quill.vx = cos(angle) * quill.speed;
  quill.vy = sin(angle) * quill.speed;
}

/** By at most `limit` radians, and not at all for less than `onCourseAngle`. */
export function turnToward(quill: Quill, { x, y }: Point, limit: number, onCourseAngle = 0): void {
  const wanted = wrapAngle(atan2(y - quill.y, x - quill.x) - quill.angle);
  if (Math.abs(wanted) < onCourseAngle) return;
  turnTo(quill, quill.angle + clamp(wanted, -limit, limit));
}

/** One tick of flight, through platforms but not out of the arena. */
export function fly(world: WorldRules, body: Body): void {
  body.x += body.vx * TICK_SECONDS;
  body.y += body.vy * TICK_SECONDS;
  keepInside(world, body);
}
