import { distance, type Point } from '../../../engine/collision.ts';
import { at, removeWhere } from '../../../engine/lists.ts';
import { between, pickWeighted } from '../../../engine/random.ts';
import type { EnemyKind } from '../rules/enemies.ts';
import { BEHAVIOURS } from './enemies/behaviours.ts';
import { createEnemy } from './enemies/enemy.ts';
import { emit } from './events.ts';
import { FLOOR } from './physics.ts';
import { arrivalWardTicks, isBoss } from './scaling.ts';
import type { Enemy, State } from './state.ts';

/** Fliers arrive between these heights, clear of the HUD. */
const SKY_TOP = 130;
const SKY_BOTTOM = 320;
const SPOT_ATTEMPTS = 12;

export function announce(state: State, kind: EnemyKind): void {
  const spot = findSpot(state, kind);
  state.arrivals.push({ x: spot.x, y: spot.y, kind, ticksLeft: state.rules.waves.arrivalTicks });
  emit(state, 'marked', spot);
}

export function stepArrivals(state: State): void {
  for (const arrival of state.arrivals) arrival.ticksLeft--;
  if (!state.arrivals.some((arrival) => arrival.ticksLeft === 0)) return;

  for (const arrival of state.arrivals.filter(({ ticksLeft }) => ticksLeft === 0)) {
    // A player who ran toward the mark gets a new one, not an enemy in the face.
    const isTooNear = distance(arrival, state.player) < state.rules.waves.arrivalDistance;
    if (isTooNear) announce(state, arrival.kind);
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

function findSpot(state: State, kind: EnemyKind): Point {
  const { player, rules } = state;
  let spot = randomSpot(state, kind);
  for (let attempt = 0; attempt < SPOT_ATTEMPTS; attempt++) {
    if (distance(spot, player) >= rules.waves.markDistance) return spot;
    spot = randomSpot(state, kind);
  }

  // The far side of the arena is always far enough.
  const { width, height, flies } = rules.enemies[kind];
  return {
    x: player.x < rules.world.width / 2 ? rules.world.width - width : width,
    y: flies ? spot.y : rules.world.floorY - height / 2,
  };
}

function randomSpot({ rules, random, arena }: State, kind: EnemyKind): Point {
  const { width, height, flies } = rules.enemies[kind];
  if (flies) {
    return {
      x: between(random, width, rules.world.width - width),
      y: between(random, SKY_TOP, SKY_BOTTOM),
    };
  }

  const surface = isBoss(kind)
    ? at(arena.surfaces, FLOOR)
    : pickWeighted(random, arena.surfaces, ({ left, right }) => right - left);
  return {
    x: between(random, surface.left + width, surface.right - width),
    y: surface.y - height / 2,
  };
}
