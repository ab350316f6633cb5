import { NUMBER_ART } from '../../../../kit/effects/floating-numbers.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { DIALS, EGG_ART } from './eggs.ts';
import { FALL_FRAMES, LAVA_FRAMES } from './lava.ts';
import { LEDGE_ART } from './ledges.ts';
import { PTERODACTYL_ART, TROLL_ART } from './monsters.ts';
import { RIDER_ART } from './riders.ts';
import { FLAMES, PLAYER_NUMERALS, RESULT_MARKS, SIGNS } from './signs.ts';

/** Everything that goes in the atlas. */
export const SPRITES: readonly Drawing[] = [
  ...Object.values(RIDER_ART).flatMap(({ mounted, riderless, onFoot, helm }) => [
    ...Object.values(mounted).flatMap(({ body, halo }) => [body, halo]),
    ...riderless,
    ...onFoot,
    helm,
  ]),
  ...[...LEDGE_ART.values()].flatMap(({ body, underside, cracks }) => [body, underside, cracks]),
  ...Object.values(EGG_ART).flat(),
  ...Object.values(PTERODACTYL_ART).flat(),
  ...Object.values(TROLL_ART),
  ...Object.values(RESULT_MARKS),
  ...Object.values(SIGNS),
  ...PLAYER_NUMERALS,
  ...DIALS,
  ...FLAMES,
  ...LAVA_FRAMES,
  ...FALL_FRAMES,
  ...NUMBER_ART,
];
