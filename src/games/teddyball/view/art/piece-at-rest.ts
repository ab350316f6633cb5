import { at } from '../../../../engine/lists.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { CellSize } from '../../level/layout.ts';
import type { Piece } from '../../level/level.ts';
import { CAVE_COLOURS, CAVE_EYES, caveArt, emblemScale } from './blocks.ts';
import { colourOfPart } from './colours.ts';
import type { WorldPalette } from './palettes.ts';
import { plainArt } from './pieces.ts';
import { PORTAL_DISCS, PORTAL_SWIRL, PORTAL_SYMBOLS } from './pinball.ts';
import { MIDDLE, paste } from './shapes.ts';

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
