import type { Point } from '../../engine/collision.ts';
import { comfort } from '../comfort.ts';

const MAX_PIXELS = 12;
const FADE_PIXELS_PER_SECOND = 36;

/** Screen shake. Jolts do not add up, so a hundred small ones stay small. */
export class Shake {
  /** Where the camera is. */
  readonly offset: Point = { x: 0, y: 0 };
  private pixels = 0;
  private time = 0;

  jolt(pixels: number): void {
    this.pixels = Math.max(this.pixels, Math.min(MAX_PIXELS, pixels) * comfort.peek().shake);
  }

  /** Moves on in time, and gives the new offset. */
  advance(seconds: number): Point {
    this.time += seconds;
    this.pixels = Math.max(0, this.pixels - FADE_PIXELS_PER_SECOND * seconds);
    this.offset.x = Math.sin(this.time * 91) * this.pixels;
    this.offset.y = Math.cos(this.time * 73) * this.pixels;
    return this.offset;
  }
}
