/** The players' riding, and their coming back after a fall. */
import type { Point } from '../../../engine/collision.ts';
import { type Input, isHeld } from '../../../engine/input.ts';
import { at, cheapest } from '../../../engine/lists.ts';
import { clamp, signOf } from '../../../engine/maths.ts';
import type { FlightRules } from '../rules/flight.ts';
import type { Rules } from '../rules/index.ts';
import { facingInward, seatOn } from './arena.ts';
import { FLAP } from './buttons.ts';
import { killPlayer } from './defeats.ts';
import { createRider, fly, steer } from './flight.ts';
import { isInLava } from './physics.ts';
import { topOf } from './queries.ts';
import type { Player, State } from './state.ts';
import { distanceAcross } from './wrap.ts';

export function createPlayer(rules: Rules, id: number, pad: Point): Player {
  const { flight } = rules;
  const { x, y } = seatOn(rules, pad);
  return {
    x,
    y,
    previousX: x,
    previousY: y,
    vx: 0,
    vy: 0,
    width: flight.width,
    height: flight.height,
    grounded: true,
    id,
    facing: facingInward(rules, pad),
    pose: 'stand',
    ticksSinceFlap: flight.wingbeatTicks,
    held: false,
    kind: 'player',
    status: 'riding',
    statusTicksLeft: 0,
    safeTicks: 0,
    roofTicks: 0,
    lives: rules.lives.start,
    score: 0,
    eggsInARow: 0,
    lastDeath: null,
    previousButtons: 0,
  };
}

export function stepPlayers(state: State, inputs: readonly Input[]): void {
  for (const player of state.players) {
    const input = inputs[player.id] as Input;
    player.previousX = player.x;
    player.previousY = player.y;
    if (player.status === 'riding') ride(state, player, input);
    else if (player.status !== 'out' && --player.statusTicksLeft === 0) comeBack(state, player);
    player.previousButtons = input.buttons;
  }
}

/** −1, 0 or 1. */
export function directionOf(flight: FlightRules, { moveX }: Input): number {
  return Math.abs(moveX) < flight.stickThreshold ? 0 : signOf(moveX);
}

/** Flies a player's bird for a tick. */
export function pilot(state: State, player: Player, input: Input): void {
  const { flight } = state.rules;
  const direction = directionOf(flight, input);
  const flaps = isHeld(input, FLAP) && (player.previousButtons & FLAP) === 0;
  if (direction !== 0) player.facing = signOf(direction);
  if (flaps) state.tally.flaps++;
  if (player.safeTicks > 0) player.safeTicks--;

  steer(flight, player, direction);
  fly(state, player, direction, flaps);
}

function ride(state: State, player: Player, input: Input): void {
  pilot(state, player, input);
  countRoofTime(state.rules, player);
  if (isInLava(state, player)) killPlayer(state, player, player.held ? 'troll' : 'lava');
}

/** Capped, so that a player who comes down is soon forgiven, but not for one short dip. */
function countRoofTime({ world, tactics }: Rules, player: Player): void {
  const change = topOf(player) < world.ceilingY + tactics.roofDepth ? 1 : -1;
  player.roofTicks = clamp(
    player.roofTicks + change,
    0,
    tactics.roofPatienceTicks * tactics.roofMemory,
  );
}

function comeBack(state: State, player: Player): void {
  if (player.status === 'away') {
    announcePlayer(state, player, quietestPad(state, player));
    return;
  }
  player.status = 'riding';
  player.safeTicks = state.rules.arrivals.safeTicks;
  state.events.push({ type: 'playerArrived', x: player.x, y: player.y, player: player.id });
}

/** Sets a player down on a pad, where it takes shape before it can ride. */
export function announcePlayer(state: State, player: Player, pad: Point): void {
  const { rules } = state;
  Object.assign(
    player,
    createRider(rules, player.id, seatOn(rules, pad), facingInward(rules, pad)),
  );
  player.status = 'arriving';
  player.roofTicks = 0;
  player.statusTicksLeft = rules.arrivals.returnTicks;
  state.events.push({ type: 'playerAnnounced', x: player.x, y: player.y, player: player.id });
}

function quietestPad(state: State, player: Player): Point {
  const { rules, arena } = state;
  const partners = state.players.filter((other) => other !== player && other.status !== 'out');
  const others = [...state.enemies, ...state.arrivals, ...state.pterodactyls, ...partners];
  const roomAt = (pad: Point): number =>
    Math.min(rules.world.width, ...others.map((other) => distanceAcross(rules.world, pad, other)));
  return cheapest(arena.pads, (pad) => -roomAt(pad)) ?? at(arena.pads, player.id);
}
