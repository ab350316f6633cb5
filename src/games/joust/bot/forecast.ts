/** Where the bot expects the others to be, from a sighting that is already a little old. */
import type { Sighting } from '../../../engine/bots/eyes.ts';
import type { Point } from '../../../engine/collision.ts';
import { at } from '../../../engine/lists.ts';
import { clamp, lerp } from '../../../engine/maths.ts';
import { createBody, fall, moveBody } from '../sim/physics.ts';
import type { State } from '../sim/state.ts';
import type { Observation, Seen, SeenEnemy } from './observation.ts';

/** How far ahead the bot thinks, and in what steps it looks for meetings. */
export const STRIDE_TICKS = 3;
export const STRIDES = 9;

/** A rider in a dive is expected to pull out of it after this long. */
const DIVE_TICKS = 20;
/** A climbing rider flaps again when it has slowed to this. */
const REFLAP_SPEED = -1.5;
const LORD_HEIGHT = 20;
/** How far a hunter is expected to get, from its present height to the one it wants. */
const HUNTING_SHARE = 0.4;

/** Its place is where it should be by now. */
export interface Threat extends Point {
  /** Only an enemy is worth hitting; the others are to be kept clear of at any height. */
  readonly beatable: boolean;
  readonly width: number;
  readonly vx: number;
  /** Its height now and after each stride. */
  readonly heights: readonly number[];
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

export function forecast(
  state: State,
  player: Point,
  { observation, age }: Sighting<Observation>,
): Forecast {
  const { flight, extras, world } = state.rules;
  const project = (seen: Seen, beatable: boolean, width: number, heights: number[]): Threat => {
    const x = (seen.x + seen.vx * age + world.width) % world.width;
    return { beatable, width, x, y: at(heights, 0), vx: seen.vx, heights };
  };
  const rider = (seen: Seen, beatable: boolean, perch: number): Threat =>
    project(seen, beatable, flight.width, heightsOf(state, seen, perch, age));
  const pterodactyl = (seen: Seen): Threat => {
    const level = new Array<number>(STRIDES + 1).fill(seen.y + seen.vy * age);
    return project(seen, false, extras?.pterodactyl.width ?? 0, level);
  };

  return {
    age,
    threats: [
      ...observation.enemies.map((seen) => rider(seen, true, expectedPerch(state, player, seen))),
      ...observation.partners.map((seen) => rider(seen, false, presentPerch(state, seen))),
      ...observation.pterodactyls.map(pterodactyl),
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

/** The height at which a rider is flapping, or will be soon if it is in a dive. */
function presentPerch({ rules }: State, seen: Seen): number {
  const { flapPower, gravity, maxFall } = rules.flight;
  if (seen.vy >= maxFall) return seen.y + maxFall * DIVE_TICKS;
  return seen.grounded
    ? seen.y
    : seen.y + (flapPower * flapPower - seen.vy * seen.vy) / (2 * gravity);
}

/** A player soon learns that Knights come to one's own height, and Shadow Lords above it. */
function expectedPerch(state: State, player: Point, enemy: SeenEnemy): number {
  const present = presentPerch(state, enemy);
  if (enemy.kind === 'buzzard') return present;
  const wanted = enemy.kind === 'knight' ? player.y : player.y - LORD_HEIGHT;
  return lerp(present, wanted, HUNTING_SHARE);
}

/** The heights of a rider who flaps whenever it is below `perch`. */
function heightsOf({ rules }: State, seen: Seen, perch: number, age: number): number[] {
  const { flight, world } = rules;
  const highest = world.ceilingY + flight.height / 2;
  const lowest = seen.grounded ? seen.y : world.groundY - flight.height / 2;
  const heights: number[] = [];
  let { y, vy } = seen;

  for (let tick = 0; heights.length <= STRIDES; tick++) {
    if (tick === age + heights.length * STRIDE_TICKS) heights.push(y);
    const flaps = y > perch && vy > REFLAP_SPEED;
    vy = flaps ? flight.flapPower : Math.min(flight.maxFall, vy + flight.gravity);
    y = clamp(y + vy, highest, lowest);
  }
  return heights;
}
