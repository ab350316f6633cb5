/** What the art was drawn to fit. Where a run's rules give another size, the scene scales it. */
import type { Size } from '../../../../kit/picture/stage.ts';
import type { DropKind } from '../../rules/loot.ts';

export const STAGE: Size = { width: 1440, height: 810 };

export const PORCUPINE_SIZE: Size = { width: 40, height: 50 };
export const QUILL_SIZE: Size = { width: 20, height: 6 };
export const COMPANION_RADIUS = 12;
export const SHOT_RADIUS = 7;

export const DROP_SIZES: Readonly<Record<DropKind, Size>> = {
  quills: { width: 28, height: 28 },
  xp: { width: 16, height: 16 },
  chest: { width: 40, height: 32 },
};
