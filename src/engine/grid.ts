import type { Box } from './collision.ts';
import { clamp } from './maths.ts';

const NOTHING: readonly never[] = [];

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
      const cell = this.cells[this.rowOf(item.y) * this.columns + this.columnOf(item.x)] as Item[];
      if (cell.length === 0) this.usedCells.push(cell);
      cell.push(item);
      this.largestHalfSize = Math.max(this.largestHalfSize, item.width / 2, item.height / 2);
    }
  }

  /** The items whose boxes come within `reach` of (x, y) along both axes, in a fixed order. */
  near(x: number, y: number, reach: number): readonly Item[] {
    if (this.usedCells.length === 0) return NOTHING;
    const span = reach + this.largestHalfSize;
    const firstColumn = this.columnOf(x - span);
    const lastColumn = this.columnOf(x + span);
    const lastRow = this.rowOf(y + span);

    // Most searches find nothing, and then allocate nothing.
    let found: Item[] | undefined;
    for (let row = this.rowOf(y - span); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = this.cells[row * this.columns + column] as Item[];
        for (let index = 0; index < cell.length; index++) {
          const item = cell[index] as Item;
          if (Math.abs(item.x - x) > reach + item.width / 2) continue;
          if (Math.abs(item.y - y) > reach + item.height / 2) continue;
          found ??= [];
          found.push(item);
        }
      }
    }
    return found ?? NOTHING;
  }

  private columnOf(x: number): number {
    return clamp(Math.floor(x / this.cellSize), 0, this.columns - 1);
  }

  private rowOf(y: number): number {
    return clamp(Math.floor(y / this.cellSize), 0, this.rows - 1);
  }
}
