import type { Box } from './collision.ts';
import { at } from './lists.ts';
import { clamp } from './maths.ts';

/**
 * Finds the boxes near a place without looking at all of them. It is scratch space, filled anew
 * from the state each tick, so it needs no cloning or hashing.
 */
export class Grid<Item extends Box> {
  private readonly cellSize: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Item[][];
  private readonly usedCells: Item[][] = [];
  /** An item is filed under its centre alone, so searches widen by the largest half size. */
  private largestHalfSize = 0;

  constructor(width: number, height: number, cellSize: number) {
    this.cellSize = cellSize;
    this.columns = Math.ceil(width / cellSize);
    this.rows = Math.ceil(height / cellSize);
    this.cells = Array.from({ length: this.columns * this.rows }, () => []);
  }

  fill(items: readonly Item[]): void {
    for (let cell = this.usedCells.pop(); cell; cell = this.usedCells.pop()) {
      // Popping keeps the array's storage, which setting its length to 0 would free.
      while (cell.length > 0) cell.pop();
    }
    this.largestHalfSize = 0;

    for (const item of items) {
      const cell = at(this.cells, this.rowOf(item.y) * this.columns + this.columnOf(item.x));
      if (cell.length === 0) this.usedCells.push(cell);
      cell.push(item);
      this.largestHalfSize = Math.max(this.largestHalfSize, item.width / 2, item.height / 2);
    }
  }

  /** Visits, once each and in a fixed order, at least the items within `reach` of (x, y). */
  forEachNear(x: number, y: number, reach: number, visit: (item: Item) => void): void {
    const span = reach + this.largestHalfSize;
    const firstColumn = this.columnOf(x - span);
    const lastColumn = this.columnOf(x + span);
    const lastRow = this.rowOf(y + span);

    for (let row = this.rowOf(y - span); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (const item of this.cells[row * this.columns + column] as Item[]) visit(item);
      }
    }
  }

  private columnOf(x: number): number {
    return clamp(Math.floor(x / this.cellSize), 0, this.columns - 1);
  }

  private rowOf(y: number): number {
    return clamp(Math.floor(y / this.cellSize), 0, this.rows - 1);
  }
}
