/** Where the bot expects the others to be, from a sighting that is already a little old. */
import type { Sighting } from '../../../engine/bots/eyes.ts';
import type { Point } from '../../../engine/collision.ts';
import { createBody, fall, moveBody } from '../sim/physics.ts';
import type { State } from '../sim/state.ts';
import type { Observation, Seen } from './observation.ts';

/** How far ahead the bot thinks, and in what steps it looks for meetings. */
export const HORIZON_TICKS = 36;
export const STRIDE_TICKS = 3;

/** A rider cannot be trusted to keep rising or falling for longer than this. */
const TREND_TICKS = 10;

export interface Threat {
  /** Only an enemy is worth hitting; the others are to be kept clear of at any height. */
  readonly beatable: boolean;
  readonly width: number;
  /** Its place now. It keeps its speed across. */
  readonly x: number;
  readonly y: number;
  readonly vx: number;
}

export interface Prize extends Point {
  readonly ticksLeft: number;
}

export interface Forecast {
  readonly threats: readonly Threat[];
  readonly eggs: readonly Prize[];
  /** How old the sighting is, which makes every height less sure. */
  readonly age: number;
}

export function forecast(state: State, { observation, age }: Sighting<Observation>): Forecast {
  const { flight, extras, world } = state.rules;
  const project = (seen: Seen, beatable: boolean, width: number): Threat => ({
    beatable,
    width,
    x: (seen.x + seen.vx * age + world.width) % world.width,
    y: Math.max(world.ceilingY + flight.height / 2, seen.y + seen.vy * Math.min(age, TREND_TICKS)),
    vx: seen.vx,
  });
  const pterodactylWidth = extras?.pterodactyl.width ?? 0;
  return {
    age,
    threats: [
      ...observation.enemies.map((seen) => project(seen, true, flight.width)),
      ...observation.partners.map((seen) => project(seen, false, flight.width)),
      ...observation.pterodactyls.map((seen) => project(seen, false, pterodactylWidth)),
    ],
    eggs: observation.eggs.flatMap((egg) => {
      const place = egg.grounded ? egg : landingOf(state, egg);
      return place ? [{ x: place.x, y: place.y, ticksLeft: egg.ticksLeft }] : [];
    }),
  };
}

/** Where a falling egg first comes down, unless that is in the lava. */
function landingOf(state: State, seen: Seen): Point | undefined {
  const { flight, eggs, world } = state.rules;
  const egg = createBody(seen, eggs);
  egg.vx = seen.vx;
  egg.vy = seen.vy;
  while (!egg.grounded && egg.y < world.lavaY) {
    fall(flight, egg);
    moveBody(state, egg, eggs.bounce, 0);
  }
  return egg.grounded ? egg : undefined;
}
