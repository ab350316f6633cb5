import { at } from '../../../../../engine/lists.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import type { HeroId } from '../../../rules/heroes.ts';
import { PORCUPINE_ART } from '../../art/creatures/porcupine.ts';

const BURR = at(PORCUPINE_ART.full.idle, 0);

/** Whole figures, facing right, on nothing. */
export const PORTRAITS: Readonly<Record<HeroId, Drawing>> = {
  plain: BURR,
  gleaner: BURR,
  roller: BURR,
  sniper: BURR,
  mother: BURR,
  glider: BURR,
};
