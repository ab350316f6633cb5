import { MARKERS } from './markers.ts';
import { PARTICLES } from './particles.ts';
import { PICKUPS } from './pickups.ts';
import { SHOTS } from './shots.ts';

/** Everything that moves and is not a creature. */
export const ITEM_ART = { ...SHOTS, ...PICKUPS, ...MARKERS, ...PARTICLES };
