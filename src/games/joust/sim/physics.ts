/**
 * How bodies fall and meet the solid parts of the world. What runs at every tick reads a body's
 * fields itself: helpers such as `topOf` see so many kinds of box that V8 cannot make them quick.
 */
import type { Box, Point } from '../../../engine/collision.ts';
import { signOf } from '../../../engine/maths.ts';
import type { FlightRules } from '../rules/flight.ts';
import type { WorldRules } from '../rules/world.ts';
import { bottomOf, lavaLevel, topOf } from './queries.ts';
import type { Arena, Body, Ledge, State } from './state.ts';
import { offsetAcross, wrapAround } from './wrap.ts';

export type Terrain = Pick<State, 'rules' | 'arena' | 'duel'>;

/** `bump` is against the ceiling, or a ledge's side or bottom. */
export type Contact = 'none' | 'landing' | 'bump';

export function createBody({ x, y }: Point, { width, height }: Omit<Box, 'x' | 'y'>): Body {
  return { x, y, previousX: x, previousY: y, vx: 0, vy: 0, width, height, grounded: false };
}

export function fall(flight: FlightRules, body: Body): void {
  body.vy = Math.min(flight.maxFall, body.vy + flight.gravity);
}

export function rideDraughts({ duel }: Terrain, body: Body): void {
  const draughts = duel?.round.arena.draughts;
  if (!draughts) return;
  for (const { x, y, width, height, lift, topSpeed } of draughts) {
    const isInside = Math.abs(body.x - x) * 2 < width && Math.abs(body.y - y) * 2 < height;
    if (isInside && body.vy > -topSpeed) body.vy -= lift;
  }
}

/**
 * Moves across and then up or down, so that a side is never taken for a top. No speed comes near a
 * body's own size, so nothing can pass through a ledge between two ticks.
 */
export function moveBody(terrain: Terrain, body: Body, rebound: number, stepUp: number): Contact {
  const wind = terrain.duel ? terrain.duel.round.wind : terrain.rules.flight.wind;
  const dx = wind && !body.grounded ? body.vx + wind : body.vx;
  const blocked = slide(terrain, body, dx, stepUp);
  // What the wind alone has blown against a ledge is already heading away from it.
  if (blocked && dx * body.vx >= 0) body.vx *= -rebound;
  const contact = moveVertically(terrain, body, rebound);
  return blocked && contact === 'none' ? 'bump' : contact;
}

/** Moves a body across as far as the ledges allow, and tells whether one stopped it. */
export function slide(terrain: Terrain, body: Body, dx: number, stepUp: number): boolean {
  if (dx === 0) return false;
  const { world } = terrain.rules;
  const x = body.x + dx;
  body.x = x;
  if (x < 0 || x >= world.width) wrapAround(world, body);

  const ledge = ledgeTouching(world, terrain.arena, body);
  if (!ledge) return false;
  if (bottomOf(body) - topOf(ledge) <= stepUp) {
    body.y = topOf(ledge) - body.height / 2;
    return false;
  }

  // Measured from the ledge, whose edges are whole numbers, so that no sliver of overlap is left.
  const edge = ledge.x - (signOf(dx) * (ledge.width + body.width)) / 2;
  const turns = Math.round((body.x - edge) / world.width);
  body.x = edge + turns * world.width;
  wrapAround(world, body);
  return true;
}

function moveVertically(terrain: Terrain, body: Body, rebound: number): Contact {
  const { world } = terrain.rules;
  const wasGrounded = body.grounded;
  body.grounded = false;
  body.y += body.vy;

  const ledge = ledgeTouching(world, terrain.arena, body);
  if (ledge && body.vy >= 0) {
    body.y = ledge.y - ledge.height / 2 - body.height / 2;
    body.vy = 0;
    body.grounded = true;
    return wasGrounded ? 'none' : 'landing';
  }

  const roofY = ledge ? bottomOf(ledge) : world.ceilingY;
  if (body.y - body.height / 2 >= roofY) return 'none';
  body.y = roofY + body.height / 2;
  body.vy = Math.abs(body.vy) * rebound;
  return 'bump';
}

/** The hottest loop of a tick, so it reads the body once instead of calling `touches`. */
function ledgeTouching(world: WorldRules, { ledges }: Arena, body: Body): Ledge | undefined {
  const { x, y, width, height } = body;
  for (let index = 0; index < ledges.length; index++) {
    const ledge = ledges[index] as Ledge;
    if (Math.abs(y - ledge.y) * 2 >= height + ledge.height) continue;
    if (Math.abs(offsetAcross(world, x, ledge.x)) * 2 < width + ledge.width) return ledge;
  }
  return undefined;
}

export function isInLava(terrain: Terrain, body: Body): boolean {
  return body.y + body.height / 2 > lavaLevel(terrain);
}

/** Whether neither ground nor bridge lies under any part of a body. Shelves do not count. */
export function isOverLava(terrain: Terrain, body: Box): boolean {
  const { rules, arena } = terrain;
  if (lavaLevel(terrain) < rules.world.groundY) return true;
  for (const ledge of arena.ledges) {
    if (ledge.kind === 'shelf') continue;
    const across = Math.abs(offsetAcross(rules.world, body.x, ledge.x));
    if (across * 2 < ledge.width + body.width) return false;
  }
  return true;
}
