/** Where an enemy is to arrive. */
import { distance, type Point } from '../../../engine/collision.ts';
import { at } from '../../../engine/lists.ts';
import { dealt } from '../../../engine/luck.ts';
import { between, pickWeighted, type Random } from '../../../engine/random.ts';
import type { EnemyKind, EnemyRow } from '../rules/enemies.ts';
import { isBoss, rowOf } from '../rules/roles.ts';
import { emit } from './events.ts';
import { FLOOR } from './physics.ts';
import type { State } from './state.ts';

export function announce(
  state: State,
  kind: EnemyKind,
  turn: number,
  moves = 0,
  summonerId = 0,
): void {
  const { rules, wave } = state;
  const spot = findSpot(state, rowOf(rules, kind), dealt(state, 'spots', wave.number, turn, moves));
  const ticksLeft = rules.waves.arrivalTicks;
  state.arrivals.push({ x: spot.x, y: spot.y, kind, turn, moves, summonerId, ticksLeft });
  emit(state, 'marked', spot);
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

  const surface =
    isBoss(row) || row.keepsToFloor
      ? at(arena.surfaces, FLOOR)
      : pickWeighted(random, arena.surfaces, ({ left, right }) => right - left);
  return {
    x: between(random, surface.left + width, surface.right - width),
    // One that was to stand on a crumbled branch stands beneath it.
    y: Math.min(surface.y, rules.world.floorY) - height / 2,
  };
}
