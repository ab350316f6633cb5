/** Every arena, and every place in it where a player might hope to be safe. */
import { clamp } from '../../../../engine/maths.ts';
import type { State } from '../state.ts';
import { type SceneOptions, scene } from './scene.ts';

export interface ArenaCase {
  readonly name: string;
  readonly wave: number;
}

export const PLAIN_ARENAS: readonly ArenaCase[] = [
  { name: 'Classic', wave: 1 },
  { name: 'Towers', wave: 6 },
  { name: 'Asymmetric', wave: 11 },
  { name: 'Sparse', wave: 16 },
  { name: 'Gauntlet', wave: 21 },
];

export const JITTERED_ARENAS: readonly ArenaCase[] = PLAIN_ARENAS.map(({ name, wave }) => ({
  name: `jittered ${name}`,
  wave: wave + 25,
}));

export const ALL_ARENAS: readonly ArenaCase[] = [...PLAIN_ARENAS, ...JITTERED_ARENAS];

export function sceneIn({ wave }: ArenaCase, options: SceneOptions = {}): State {
  return scene({ mode: 'endless', wave, platforms: 'arena', ...options });
}

export interface Place {
  readonly surface: number;
  readonly x: number;
}

/** Both ends of each surface: in a corner, or hanging on by one pixel. */
export function surfaceEnds({ arena }: State): Place[] {
  return arena.surfaces.flatMap(({ left, right }, surface) =>
    [left - 19, right + 19].map((x) => ({ surface, x: clamp(x, 20, 1420) })),
  );
}

/** The ends and the middle of each surface. */
export function hidingPlaces(state: State): Place[] {
  const middles = state.arena.surfaces.map(({ left, right }, surface) => ({
    surface,
    x: (left + right) / 2,
  }));
  return [...surfaceEnds(state), ...middles];
}
