import type { Box } from './collision.ts';
import { clamp } from './maths.ts';

const NOTHING: readonly never[] = [];

/** Adds the items in reach to `found`, which is made only when needed: most searches find nothing. */
function gather<Item extends Box>(
  items: readonly Item[],
  x: number,
  y: number,
  reach: number,
  found: Item[] | undefined,
): Item[] | undefined {
  let list = found;
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Item;
    if (Math.abs(item.x - x) > reach + item.width / 2) continue;
    if (Math.abs(item.y - y) > reach + item.height / 2) continue;
    if (list) list.push(item);
    else list = [item];
  }
  return list;
}

/**
 * Finds the boxes near a place without looking at all of them. It is scratch space, filled anew
 * from the state each tick, so it needs no cloning or hashing.
 */
export class Grid<Item extends Box> {
  private readonly cellsPerPixel: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Item[][];
  private readonly usedCells: Item[][] = [];
  private items: readonly Item[] = NOTHING;
  /** An item is filed under its centre alone, so searches widen by the largest half size. */
  private largestHalfSize = 0;

  constructor(width: number, height: number, cellSize: number) {
    this.cellsPerPixel = 1 / cellSize;
    this.columns = Math.ceil(width / cellSize);
    this.rows = Math.ceil(height / cellSize);
    this.cells = Array.from({ length: this.columns * this.rows }, () => []);
  }

  fill(items: readonly Item[]): void {
    for (let cell = this.usedCells.pop(); cell; cell = this.usedCells.pop()) {
      // Popping keeps the array's storage, which setting its length to 0 would free.
      while (cell.length > 0) cell.pop();
    }
    this.items = items;
    this.largestHalfSize = 0;

    for (const item of items) {
      const cell = this.cells[this.rowOf(item.y) * this.columns + this.columnOf(item.x)] as Item[];
      if (cell.length === 0) this.usedCells.push(cell);
      cell.push(item);
      this.largestHalfSize = Math.max(this.largestHalfSize, item.width / 2, item.height / 2);
    }
  }

  /** The items whose boxes come within `reach` of (x, y) along both axes, in a fixed order. */
  near(x: number, y: number, reach: number): readonly Item[] {
    const span = reach + this.largestHalfSize;
    const across = 2 * span * this.cellsPerPixel + 1;
    const hasFewerItemsThanCells = this.items.length <= across * across;
    if (hasFewerItemsThanCells) return gather(this.items, x, y, reach, undefined) ?? NOTHING;

    const firstColumn = this.columnOf(x - span);
    const lastColumn = this.columnOf(x + span);
    const lastRow = this.rowOf(y + span);
    let found: Item[] | undefined;
    for (let row = this.rowOf(y - span); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = this.cells[row * this.columns + column] as Item[];
        if (cell.length > 0) found = gather(cell, x, y, reach, found);
      }
    }
    return found ?? NOTHING;
  }

  private columnOf(x: number): number {
    return clamp((x * this.cellsPerPixel) | 0, 0, this.columns - 1);
  }

  private rowOf(y: number): number {
    return clamp((y * this.cellsPerPixel) | 0, 0, this.rows - 1);
  }
}
