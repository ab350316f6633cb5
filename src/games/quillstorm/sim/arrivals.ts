import { distance, type Point } from '../../../engine/collision.ts';
import { at, removeWhere } from '../../../engine/lists.ts';
import { dealt } from '../../../engine/luck.ts';
import { between, pickWeighted, type Random } from '../../../engine/random.ts';
import type { EnemyKind, EnemyRow } from '../rules/enemies.ts';
import { isBoss, rowOf } from '../rules/roles.ts';
import { BEHAVIOURS } from './enemies/behaviours.ts';
import { createEnemy } from './enemies/enemy.ts';
import { emit } from './events.ts';
import { FLOOR } from './physics.ts';
import { arrivalWardTicks } from './scaling.ts';
import type { Enemy, State } from './state.ts';

export function announce(state: State, kind: EnemyKind, turn: number, moves = 0): void {
  const { rules, wave } = state;
  const spot = findSpot(state, rowOf(rules, kind), dealt(state, 'spots', wave.number, turn, moves));
  const ticksLeft = rules.waves.arrivalTicks;
  state.arrivals.push({ x: spot.x, y: spot.y, kind, turn, moves, ticksLeft });
  emit(state, 'marked', spot);
}

export function stepArrivals(state: State): void {
  for (const arrival of state.arrivals) arrival.ticksLeft--;
  if (!state.arrivals.some((arrival) => arrival.ticksLeft === 0)) return;

  for (const arrival of state.arrivals.filter(({ ticksLeft }) => ticksLeft === 0)) {
    // A player who ran toward the mark gets a new one, not an enemy in the face.
    const isTooNear = distance(arrival, state.player) < state.rules.waves.arrivalDistance;
    if (isTooNear) announce(state, arrival.kind, arrival.turn, arrival.moves + 1);
    else spawnEnemy(state, arrival.kind, arrival);
  }
  removeWhere(state.arrivals, (arrival) => arrival.ticksLeft === 0);
}

export function spawnEnemy(state: State, kind: EnemyKind, place: Point): Enemy {
  const enemy = createEnemy(state, kind, place);
  enemy.invulnerableTicks = arrivalWardTicks(state);
  state.events.push({ type: 'arrived', x: enemy.x, y: enemy.y, kind });
  BEHAVIOURS[kind].arrive?.(state, enemy);
  return enemy;
}

/** The first of the spots drawn that is far enough from the player. */
function findSpot(state: State, row: EnemyRow, random: Random): Point {
  const { player, rules } = state;
  let spot = randomSpot(state, row, random);
  for (let attempt = 0; attempt < rules.waves.spotTryCount; attempt++) {
    if (distance(spot, player) >= rules.waves.markDistance) return spot;
    spot = randomSpot(state, row, random);
  }

  // The far side of the arena is always far enough.
  const { width, height, flies } = row;
  return {
    x: player.x < rules.world.width / 2 ? rules.world.width - width : width,
    y: flies ? spot.y : rules.world.floorY - height / 2,
  };
}

function randomSpot({ rules, arena }: State, row: EnemyRow, random: Random): Point {
  const { width, height, flies } = row;
  if (flies) {
    return {
      x: between(random, width, rules.world.width - width),
      y: between(random, rules.waves.skyTop, rules.waves.skyBottom),
    };
  }

  const surface = isBoss(row)
    ? at(arena.surfaces, FLOOR)
    : pickWeighted(random, arena.surfaces, ({ left, right }) => right - left);
  return {
    x: between(random, surface.left + width, surface.right - width),
    y: surface.y - height / 2,
  };
}
