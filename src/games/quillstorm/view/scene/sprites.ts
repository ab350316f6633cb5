import { at } from '../../../../engine/lists.ts';
import { NUMBER_ART } from '../../../../kit/effects/floating-numbers.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { COMPANION_ART } from '../art/creatures/companion.ts';
import { CREATURE_ART } from '../art/creatures/index.ts';
import { PORCUPINE_ART } from '../art/creatures/porcupine.ts';
import { ITEM_ART } from '../art/items/index.ts';

type Poses = Readonly<Record<string, readonly Drawing[]>>;

const SHEETS: readonly Poses[] = [...Object.values(CREATURE_ART), COMPANION_ART, ITEM_ART];

/** All that goes in every atlas, whoever the hero is. */
export const COMMON_SPRITES: readonly Drawing[] = [
  ...SHEETS.flatMap((poses) => Object.values(poses).flat()),
  ...NUMBER_ART,
];

export const SPRITES: readonly Drawing[] = [
  ...COMMON_SPRITES,
  ...Object.values(PORCUPINE_ART).flatMap((poses) => Object.values(poses).flat()),
];

/** The first frame of each item, which for most is the only one. */
export const ITEM = Object.fromEntries(
  Object.entries(ITEM_ART).map(([name, frames]) => [name, at(frames, 0)]),
) as Readonly<Record<keyof typeof ITEM_ART, Drawing>>;

/** The radii at which the ring and the glow are drawn, for scaling them to another. */
export const RING_RADIUS = 60;
export const GLOW_RADIUS = 32;
