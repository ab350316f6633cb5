import type { Part } from '../../pack.ts';

/** Ascent's own enemies, elites, hazards and bosses. */
export const THREATS: Part = { sprites: [], sounds: [] };
