import { describe, expect, it } from 'vitest';
import { overlaps } from '../../../../engine/collision.ts';
import type { EnemyKind } from '../../rules/enemies.ts';
import { isUnderground } from '../enemy-search.ts';
import type { Enemy, State } from '../state.ts';
import { ALL_ARENAS, hidingPlaces, sceneIn, surfaceEnds } from '../testing/places.ts';
import { addEnemy, protect, stand } from '../testing/scene.ts';
import { playUntil, SECOND, tick } from '../testing/script.ts';

const WALKERS: EnemyKind[] = [
  'scurrier',
  'shellback',
  'burrower',
  'splitter',
  'splitling',
  'groundBoss',
];

/** Time for the slowest walker to cross the arena and climb it. */
const PATIENCE = 75 * SECOND;

function touchesInTime(state: State, enemy: Enemy) {
  for (let ticks = 0; ticks < PATIENCE; ticks++) {
    tick(state);
    if (overlaps(enemy, state.player) && !isUnderground(enemy)) return true;
  }
  return false;
}

describe.each(ALL_ARENAS)('a still player anywhere in $name', (arena) => {
  it.each(WALKERS)('is reached by a %s from every surface', (kind) => {
    // Each kind gets a jitter of its own. The boss holds its fire, which saves time.
    const state = protect(sceneIn(arena, { seed: WALKERS.indexOf(kind) }));
    const failures: string[] = [];
    for (const place of surfaceEnds(state)) {
      state.arena.surfaces.forEach(({ left, right }, start) => {
        state.enemies.length = 0;
        stand(state, state.player, place.surface, place.x);
        const enemy = Object.assign(addEnemy(state, kind, 720), { reloadTicks: Infinity });
        stand(state, enemy, start, (left + right) / 2);
        if (!touchesInTime(state, enemy)) failures.push(`${start} to ${JSON.stringify(place)}`);
      });
    }
    expect(failures).toEqual([]);
  });

  it.each(['swooper', 'flyingBoss'] as const)('is hit by every dive of a %s', (kind) => {
    const state = protect(sceneIn(arena));
    const misses: string[] = [];
    for (const place of hidingPlaces(state)) {
      state.enemies.length = 0;
      stand(state, state.player, place.surface, place.x);
      const enemy = Object.assign(addEnemy(state, kind, 720, 200), { reloadTicks: Infinity });
      for (let dives = 0; dives < 4; dives++) {
        playUntil(state, () => enemy.action === 'dive');
        playUntil(state, () => enemy.action !== 'dive' || overlaps(enemy, state.player));
        if (!overlaps(enemy, state.player)) misses.push(JSON.stringify(place));
        playUntil(state, () => enemy.action === 'move');
      }
    }
    expect(misses).toEqual([]);
  });
});
