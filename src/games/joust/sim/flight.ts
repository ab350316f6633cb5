/** What players and enemies have in common: one bird, one way to fly it. */
import type { Point } from '../../../engine/collision.ts';
import { clamp, type Sign } from '../../../engine/maths.ts';
import type { FlightRules } from '../rules/flight.ts';
import type { Rules } from '../rules/index.ts';
import { emitOfRider } from './events.ts';
import { createBody, fall, moveBody } from './physics.ts';
import type { Body, Enemy, Player, Pose, Rider, State } from './state.ts';

export function createRider({ flight }: Rules, id: number, place: Point, facing: Sign): Rider {
  return Object.assign(createBody(place, flight), {
    grounded: true,
    id,
    facing,
    pose: 'stand' as Pose,
    ticksSinceFlap: flight.wingbeatTicks,
    held: false,
  });
}

/** A player's control of the speed across. `direction` is −1, 0 or 1. */
export function steer(flight: FlightRules, body: Body, direction: number): void {
  if (direction !== 0) {
    body.vx = clamp(body.vx + direction * flight.moveAccel, -flight.maxSpeedX, flight.maxSpeedX);
  } else {
    body.vx = Math.abs(body.vx) < flight.standstillSpeed ? 0 : body.vx * flight.friction;
  }
}

/** Moves a rider whose speed across is already set. */
export function fly(state: State, rider: Player | Enemy, direction: number, flaps: boolean): void {
  const { flight, extras } = state.rules;
  rider.ticksSinceFlap = flaps ? 0 : rider.ticksSinceFlap + 1;
  if (flaps) emitOfRider(state, 'flapped', rider);

  if (rider.held && extras) {
    const { flapPower, maxSink, pull } = extras.troll;
    rider.vx = 0;
    rider.vy = flaps ? flapPower : Math.min(maxSink, rider.vy + pull);
  } else if (flaps) {
    rider.vy = flight.flapPower;
  } else {
    fall(flight, rider);
  }

  const contact = moveBody(state, rider, flight.rebound, flight.stepUp);
  if (contact !== 'none') emitOfRider(state, contact === 'landing' ? 'landed' : 'bumped', rider);

  const pose = poseOf(flight, rider, direction);
  if (pose === 'skid' && rider.pose !== 'skid') emitOfRider(state, 'skidded', rider);
  rider.pose = pose;
}

function poseOf(flight: FlightRules, rider: Rider, direction: number): Pose {
  if (!rider.grounded) return rider.ticksSinceFlap < flight.wingbeatTicks ? 'flap' : 'glide';
  const isBraking = direction * rider.vx <= 0;
  if (isBraking && Math.abs(rider.vx) > flight.skidSpeed) return 'skid';
  return direction === 0 ? 'stand' : 'run';
}
