/** The bot tries a handful of manoeuvres in its head, and takes the one that ends best. */
import type { Point } from '../../../engine/collision.ts';
import { cheapest } from '../../../engine/lists.ts';
import { steer } from '../sim/flight.ts';
import { createBody, fall, isOverLava, moveBody } from '../sim/physics.ts';
import { bottomOf } from '../sim/queries.ts';
import type { Body, Player, State } from '../sim/state.ts';
import { distanceAcross, offsetAcross } from '../sim/wrap.ts';
import { type Forecast, HORIZON_TICKS, STRIDE_TICKS } from './forecast.ts';

export interface Manoeuvre {
  readonly direction: number;
  /** Ticks from the hands' first chance until the first flap; Infinity for none. */
  readonly flapDelay: number;
  /** Whether it goes on flapping as fast as it can, or only enough to keep its height. */
  readonly climbs: boolean;
}

/** What the bot knows of its own hands. */
export interface Reflexes {
  readonly heldDirection: number;
  readonly lagTicks: number;
  /** The shortest time between two flaps. */
  readonly flapTicks: number;
}

export interface Situation {
  readonly state: State;
  readonly player: Player;
  readonly forecast: Forecast;
  readonly goal: Point;
  readonly reflexes: Reflexes;
}

const MANOEUVRES: readonly Manoeuvre[] = [0, -1, 1].flatMap((direction) => [
  { direction, flapDelay: Infinity, climbs: false },
  { direction, flapDelay: 12, climbs: false },
  { direction, flapDelay: 0, climbs: false },
  { direction, flapDelay: 0, climbs: true },
]);

const HOVER_TICKS = 28;

/** Costs are in px of average distance from the goal. */
const DEATH_COST = 500;
const LOW_OVER_LAVA_COST = 60;
const STRIKE_REWARD = 25;
const KEY_CHANGE_COST = 3;
/** It keeps its feet this far over open lava. */
const LAVA_ROOM = 50;
/** An enemy's place grows less sure by this many px for each tick since it was seen. */
const DOUBT_ACROSS = 0.5;
const DOUBT_UP = 0.9;

export function chooseManoeuvre(situation: Situation): Manoeuvre | undefined {
  return cheapest(MANOEUVRES, (manoeuvre) => costOf(situation, manoeuvre));
}

function costOf(situation: Situation, manoeuvre: Manoeuvre): number {
  const { state, player, goal, reflexes } = situation;
  const { flight, world } = state.rules;
  const { lagTicks, heldDirection, flapTicks } = reflexes;
  const body = createBody(player, flight);
  body.vx = player.vx;
  body.vy = player.vy;

  let cost = manoeuvre.direction === heldDirection ? 0 : KEY_CHANGE_COST;
  let nextFlap = Math.max(lagTicks + 1 + manoeuvre.flapDelay, flapTicks - player.ticksSinceFlap);
  const horizon = HORIZON_TICKS + lagTicks;
  for (let tick = 1; tick <= horizon; tick++) {
    steer(flight, body, tick <= lagTicks ? heldDirection : manoeuvre.direction);
    fall(flight, body);
    if (tick >= nextFlap) {
      body.vy = flight.flapPower;
      nextFlap = tick + (manoeuvre.climbs ? flapTicks : HOVER_TICKS);
    }
    moveBody(state, body, flight.rebound, flight.stepUp);
    if (tick % STRIDE_TICKS !== 0) continue;

    // What is further off can still be avoided by a later change of mind.
    const weight = 1 - tick / (horizon + STRIDE_TICKS);
    cost += (distanceAcross(world, body, goal) * STRIDE_TICKS) / horizon;
    cost += weight * (lavaCost(state, body) + meetingCost(situation, body, tick));
  }
  return cost;
}

function lavaCost(state: State, body: Body): number {
  const room = state.rules.world.lavaY - bottomOf(body);
  if (room < 0) return DEATH_COST * 2;
  return room < LAVA_ROOM && isOverLava(state, body) ? LOW_OVER_LAVA_COST : 0;
}

function meetingCost({ state, player, forecast }: Situation, body: Body, tick: number): number {
  const { world, flight } = state.rules;
  const staleness = forecast.age + tick;
  const doubt = staleness * DOUBT_UP;
  let cost = 0;
  for (const threat of forecast.threats) {
    const advantage = threat.y - body.y;
    if (Math.abs(advantage) > flight.height + doubt) continue;
    const across = Math.abs(offsetAcross(world, body.x, threat.x + threat.vx * tick));
    const reach = (body.width + threat.width) / 2 + staleness * DOUBT_ACROSS;
    if (across > reach) continue;

    const nearness = 1 - across / (reach * 2);
    if (threat.beatable && advantage > doubt / 2) cost -= STRIKE_REWARD * nearness;
    else if (tick >= player.safeTicks) {
      cost += DEATH_COST * nearness * (1 - Math.abs(advantage) / (flight.height + doubt) / 2);
    }
  }
  return cost;
}
