import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { CellSize } from '../../level/layout.ts';
import type { PartKind } from '../../level/level.ts';
import { brickArt, explosiveArt, prizeArt, steelArt } from './blocks.ts';
import { bumperArt, LOCK, rampArt, scoopArt } from './pinball.ts';

/** The kinds whose art is one drawing. */
export type PlainKind = Exclude<PartKind, 'spawner' | 'portal'>;

export function plainArt(kind: PlainKind, cell: CellSize, colour: string): Drawing {
  switch (kind) {
    case 'brick':
      return brickArt(cell, colour);
    case 'prize':
      return prizeArt(cell, colour);
    case 'explosive':
      return explosiveArt(cell, colour);
    case 'steel':
      return steelArt(cell);
    case 'bumper':
      return bumperArt(colour);
    case 'ramp':
      return rampArt(colour);
    case 'scoop':
      return scoopArt(colour);
    case 'lock':
      return LOCK;
  }
}
