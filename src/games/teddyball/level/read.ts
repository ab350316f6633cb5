import { readGrid } from './grid.ts';
import { applyLayer } from './layers.ts';
import type { Level, Problem } from './level.ts';
import { splitSections } from './sections.ts';
import { readHeader } from './settings.ts';

export interface Reading {
  /** As much of it as could be read. */
  readonly level: Level;
  /** Faults of the text. Those of the level itself are for `checkLevel` to find. */
  readonly problems: readonly Problem[];
  /** Where the grid begins, for a fault of no one row. */
  readonly gridLine: number;
}

export function readLevel(text: string): Reading {
  const problems: Problem[] = [];
  const { settings, grid, layers } = splitSections(text);
  const { top, columns, rows, ...header } = readHeader(settings, problems);

  let pieces = readGrid(grid, top, problems);
  for (const layer of layers) pieces = applyLayer(pieces, layer, header.motions, problems);

  // Sizes come from the pieces, so that trailing dots make no difference.
  const level: Level = {
    ...header,
    columns: Math.max(columns, ...pieces.map(({ column }) => Math.ceil(column) + 1)),
    rows: Math.max(rows, ...pieces.map(({ row }) => row + 1)),
    pieces,
  };
  return { level, problems, gridLine: grid[0]?.number ?? settings.at(-1)?.number ?? 1 };
}
