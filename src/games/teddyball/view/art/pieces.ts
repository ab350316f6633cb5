import { at } from '../../../../engine/lists.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { CellSize } from '../../level/layout.ts';
import type { PartKind, Piece } from '../../level/level.ts';
import {
  brickArt,
  CAVE_COLOURS,
  CAVE_EYES,
  caveArt,
  emblemScale,
  explosiveArt,
  prizeArt,
  steelArt,
} from './blocks.ts';
import { colourOfPart } from './colours.ts';
import type { WorldPalette } from './palettes.ts';
import {
  bumperArt,
  LOCK,
  PORTAL_DISCS,
  PORTAL_SWIRL,
  PORTAL_SYMBOLS,
  rampArt,
  scoopArt,
} from './pinball.ts';
import { MIDDLE, paste } from './shapes.ts';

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

function layered(base: Drawing, overlays: readonly Drawing[], scale: number): Drawing {
  return {
    ...base,
    paint(pen): void {
      base.paint(pen);
      for (const overlay of overlays) paste(pen, overlay, MIDDLE, scale);
    },
  };
}

/** A piece at rest, with all that the scene would animate put together. */
export function pieceArt(
  palette: WorldPalette,
  cell: CellSize,
  piece: Pick<Piece, 'kind' | 'colour' | 'pair' | 'hits'>,
): Drawing {
  const { kind, pair } = piece;
  if (kind === 'spawner') {
    return layered(caveArt(cell, at(CAVE_COLOURS, 0)), [CAVE_EYES], emblemScale(cell));
  }
  if (kind === 'portal') {
    return layered(at(PORTAL_DISCS, pair - 1), [PORTAL_SWIRL, at(PORTAL_SYMBOLS, pair - 1)], 0.95);
  }
  return plainArt(kind, cell, colourOfPart(palette, piece, piece.hits));
}
