/** An unhorsed rider's time in the egg, until it is collected, burned, rescued or hatched. */
import { type Point, rememberPlace } from '../../../../engine/collision.ts';
import type { Input } from '../../../../engine/input.ts';
import { at, cheapest, removeWhere } from '../../../../engine/lists.ts';
import { clamp } from '../../../../engine/maths.ts';
import { bounceUp } from '../eggs.ts';
import { emit } from '../events.ts';
import { createRider } from '../flight.ts';
import { type Contact, fall, isInLava, moveBody, rideDraughts } from '../physics.ts';
import { directionOf } from '../players.ts';
import { isRiding } from '../queries.ts';
import type { Body, Player } from '../state.ts';
import { distanceAcross, offsetAcross, touches, wrapAround } from '../wrap.ts';
import type { Fall } from './points.ts';
import { areRivals } from './queries.ts';
import type { DuelState, RiderEgg, UnhorseCause } from './state.ts';

export function unhorse(
  state: DuelState,
  rider: Player,
  cause: UnhorseCause,
  victor?: Player,
): void {
  const { world, eggs } = state.rules;
  const { knockSpeed, topKnockSpeed } = state.duel.rules;
  const { x, y, id, facing } = rider;
  const by = victor?.id ?? null;
  const away = victor ? Math.sign(offsetAcross(world, victor.x, x)) : 0;
  state.duel.round.eggs.push({
    x,
    y,
    previousX: x,
    previousY: y,
    vx: clamp(rider.vx + away * knockSpeed, -topKnockSpeed, topKnockSpeed),
    vy: eggs.launchSpeed,
    width: eggs.width,
    height: eggs.height,
    grounded: false,
    owner: id,
    unhorsing: { x, y, tick: state.clock, cause, by },
    ticksLeft: eggs.hatchTicks,
    graceTicks: eggs.graceTicks,
  });
  rider.status = 'away';
  rider.held = false;
  state.events.push({ type: 'riderUnhorsed', x, y, player: id, by, cause, facing });
}

/** Gives the falls of those whose eggs were lost. */
export function stepRiderEggs(
  state: DuelState,
  players: readonly Player[],
  inputs: readonly Input[],
): Fall[] {
  const { eggs } = state.duel.round;
  const falls: Fall[] = [];
  if (eggs.length === 0) return falls;
  // Taken first, so that one who hatches in this tick takes no egg in it.
  const riders = players.filter(isRiding);

  removeWhere(eggs, (egg) => {
    tumble(state, egg, directionOf(state.rules.flight, at(inputs, egg.owner)));
    const { x, y, owner: victim, unhorsing } = egg;
    const finder = finderOf(state, egg, riders);
    if (finder && areRivals(state.duel, finder.id, victim)) {
      state.tally.eggsCollected++;
      falls.push({ x, y, victim, cause: 'collected', by: finder.id, unhorsing });
    } else if (isInLava(state, egg)) {
      falls.push({ x, y, victim, cause: 'burned', by: unhorsing.by, unhorsing });
    } else if (finder || egg.ticksLeft === 0) hatch(state, egg, finder);
    else return false;
    return true;
  });
  return falls;
}

function tumble(state: DuelState, egg: RiderEgg, lean: number): void {
  rememberPlace(egg);
  egg.ticksLeft--;
  if (egg.graceTicks > 0) egg.graceTicks--;
  if (rollEgg(state, egg, lean) === 'none') return;
  emit(state, egg.grounded ? 'eggRested' : 'eggBounced', egg);
}

/** Moves an egg for a tick. `lean` is −1, 0 or 1. */
export function rollEgg(state: DuelState, egg: Body, lean: number): Contact {
  const { flight, eggs } = state.rules;
  const { leanAccel, leanSpeed } = state.duel.rules;
  if (egg.vx * lean < leanSpeed) egg.vx += lean * leanAccel;
  if (egg.grounded && lean === 0) egg.vx = 0;
  rideDraughts(state, egg);
  fall(flight, egg);

  const speed = egg.vy;
  const contact = moveBody(state, egg, eggs.bounce, 0);
  if (contact === 'landing' && speed >= eggs.restSpeed) bounceUp(eggs, egg, speed);
  return contact;
}

/** The nearest of those who touch it. */
function finderOf(state: DuelState, egg: RiderEgg, riders: readonly Player[]): Player | undefined {
  const { world } = state.rules;
  if (egg.graceTicks > 0) return undefined;
  return cheapest(riders, (rider) =>
    touches(world, rider, egg) ? distanceAcross(world, rider, egg) : Infinity,
  );
}

/** The rider springs out with a flap, so that hatching over lava is no death. */
function hatch(state: DuelState, egg: RiderEgg, rescuer: Player | undefined): void {
  const { rules } = state;
  const rider = at(state.players, egg.owner);
  Object.assign(rider, createRider(rules, rider.id, roomToHatch(state, egg), rider.facing));
  wrapAround(rules.world, rider);
  rider.status = 'riding';
  rider.safeTicks = rules.arrivals.safeTicks;
  rider.grounded = false;
  rider.vy = rules.flight.flapPower;
  state.tally.eggsHatched++;
  const { x, y, id } = rider;
  state.events.push({ type: 'riderHatched', x, y, player: id, rescuer: rescuer?.id ?? null });
}

/** A bird is larger than its egg, so it grows away from whatever the egg lies against. */
function roomToHatch({ rules, arena }: DuelState, egg: RiderEgg): Point {
  const { world, flight } = rules;
  const { width, height } = flight;
  const spareX = (width - egg.width) / 2;
  const spareY = (height - egg.height) / 2;
  const boxes = [-spareY, spareY].flatMap((dy) =>
    [0, -spareX, spareX].map((dx) => ({ x: egg.x + dx, y: egg.y + dy, width, height })),
  );
  const free = boxes.find(
    (box) =>
      box.y - height / 2 >= world.ceilingY &&
      !arena.ledges.some((ledge) => touches(world, box, ledge)),
  );
  return free ?? egg.unhorsing;
}
