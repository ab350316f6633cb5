/** Enemies come one by one, each announced on a pad that is clear of the players. */
import type { Point } from '../../../engine/collision.ts';
import { at } from '../../../engine/lists.ts';
import { eitherSide } from '../../../engine/random.ts';
import { seatOn } from './arena.ts';
import { dealPlace, dealtTo } from './deal.ts';
import { addEnemy } from './enemies.ts';
import { isCrowd } from './queries.ts';
import type { Arrival, State } from './state.ts';
import { distanceAcross } from './wrap.ts';

export function stepArrivals(state: State): void {
  const { arrivals, wave } = state;
  for (const arrival of arrivals) arrival.ticksLeft--;
  // All have the same warning, so the oldest is due first.
  if (arrivals[0]?.ticksLeft === 0) appear(state, arrivals.shift() as Arrival);
  if (wave.queue.length === 0 || --wave.ticksToArrival > 0) return;
  if (!isCrowd(state, state.enemies.length + arrivals.length)) announceNext(state);
}

export function isNearAPlayer({ rules, players }: State, place: Point, reach: number): boolean {
  return players.some(
    (player) =>
      (player.status === 'riding' || player.status === 'arriving') &&
      distanceAcross(rules.world, place, player) < reach,
  );
}

function announceNext(state: State): void {
  const { rules, arena, arrivals, wave } = state;
  const { kind, turn } = at(wave.queue, wave.queue.length - 1);
  const seats = arena.pads.map((spot, pad) => ({ pad, ...seatOn(rules, spot) }));
  const isFree = (seat: Point & { pad: number }): boolean =>
    !arrivals.some((arrival) => arrival.pad === seat.pad) &&
    !isNearAPlayer(state, seat, rules.arrivals.announceDistance);
  const seat = dealPlace(state, 'pad', turn, seats, isFree);
  if (!seat) return;

  const { x, y, pad } = seat;
  wave.queue.pop();
  wave.ticksToArrival = rules.arrivals.gapTicks;
  arrivals.push({ x, y, kind, turn, pad, ticksLeft: rules.arrivals.warningTicks });
  state.events.push({ type: 'announced', x, y, kind });
}

function appear(state: State, arrival: Arrival): void {
  const { x, y, kind, turn } = arrival;
  if (isNearAPlayer(state, arrival, state.rules.arrivals.appearDistance)) {
    state.wave.queue.push({ kind, turn });
    return;
  }
  const breed = { kind, speedScale: 1, defeats: 0 };
  const facing = eitherSide(dealtTo(state, 'facing', turn));
  const { id } = addEnemy(state, breed, arrival, facing);
  state.events.push({ type: 'arrived', x, y, id, kind });
}
