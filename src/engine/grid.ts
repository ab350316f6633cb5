import type { Box } from './collision.ts';
import { removeWhere } from './lists.ts';
import { clamp } from './maths.ts';

const NOTHING: readonly never[] = [];

/** Whether the box comes within `reach` of (x, y) along both axes. */
export function isInReach(box: Box, x: number, y: number, reach: number): boolean {
  return (
    Math.abs(box.x - x) <= reach + box.width / 2 && Math.abs(box.y - y) <= reach + box.height / 2
  );
}

/**
 * Finds the boxes near a place without looking at all of them. It is scratch space, filled anew
 * from the state each tick, so it needs no cloning or hashing.
 */
export class Grid<Item extends Box> {
  /** What `listAround` found last. */
  readonly lists: (readonly Item[])[] = [];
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

  /** Saves later searches from passing over items that they have no use for. They may still find some. */
  leaveOut(isLeftOut: (item: Item) => boolean): void {
    for (const cell of this.usedCells) removeWhere(cell, isLeftOut);
  }

  /** The items that are in reach of (x, y), in a fixed order. */
  near(x: number, y: number, reach: number): readonly Item[] {
    // It is made only when needed: most searches find nothing.
    let found: Item[] | undefined;
    const count = this.listAround(x, y, reach);
    for (let list = 0; list < count; list++) {
      const items = this.lists[list] as readonly Item[];
      for (let index = 0; index < items.length; index++) {
        const item = items[index] as Item;
        if (!isInReach(item, x, y, reach)) continue;
        if (found) found.push(item);
        else found = [item];
      }
    }
    return found ?? NOTHING;
  }

  /**
   * For a search that finds too many to be worth collecting. Puts at the start of `lists` those that
   * may have an item in reach, in the order of `near`, and gives their number.
   */
  listAround(x: number, y: number, reach: number): number {
    const { lists } = this;
    const span = reach + this.largestHalfSize;
    const across = 2 * span * this.cellsPerPixel + 1;
    const hasFewerItemsThanCells = this.items.length <= across * across;
    if (hasFewerItemsThanCells) {
      lists[0] = this.items;
      return 1;
    }

    const firstColumn = this.columnOf(x - span);
    const lastColumn = this.columnOf(x + span);
    const lastRow = this.rowOf(y + span);
    let count = 0;
    for (let row = this.rowOf(y - span); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = this.cells[row * this.columns + column] as Item[];
        if (cell.length > 0) lists[count++] = cell;
      }
    }
    return count;
  }

  private columnOf(x: number): number {
    return clamp((x * this.cellsPerPixel) | 0, 0, this.columns - 1);
  }

  private rowOf(y: number): number {
    return clamp((y * this.cellsPerPixel) | 0, 0, this.rows - 1);
  }
}
