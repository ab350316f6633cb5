import type { Point } from '../../engine/collision.ts';

const MAX_PIXELS = 12;
const FADE_PIXELS_PER_SECOND = 36;

/** Screen shake. Jolts do not add up, so a hundred small ones stay small. */
export class Shake {
  private pixels = 0;
  private time = 0;
  private readonly calmWanted = matchMedia('(prefers-reduced-motion: reduce)');

  jolt(pixels: number): void {
    if (!this.calmWanted.matches) this.pixels = Math.min(MAX_PIXELS, Math.max(this.pixels, pixels));
  }

  /** Moves on in time, and gives the camera's offset. */
  advance(seconds: number): Point {
    this.time += seconds;
    this.pixels = Math.max(0, this.pixels - FADE_PIXELS_PER_SECOND * seconds);
    return { x: Math.sin(this.time * 91) * this.pixels, y: Math.cos(this.time * 73) * this.pixels };
  }
}
