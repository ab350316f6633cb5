/** Drawings as pixels, not yet a texture. It needs no page, so a worker can use it. */
import { createPen, type Drawing, type Pen, paintInBox, releaseCanvas } from './drawing.ts';
import type { Sheet } from './sheet.ts';

/** Where a drawing lies on its plate, and its origin, all in world pixels. */
export interface Cut extends Omit<Drawing, 'paint' | 'layers'> {
  readonly x: number;
  readonly y: number;
}

export interface Plate {
  readonly image: HTMLCanvasElement | ImageBitmap;
  /** The image's pixels for each of the world's. */
  readonly scale: number;
  /** In the order of the sheet's places. */
  readonly cuts: readonly Cut[];
}

/** Paints a sheet a drawing at a time, so that the work can be spread over frames. */
export class PlatePainter {
  readonly sheet: Sheet;
  private readonly pen: Pen;
  private painted = 0;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
    this.pen = createPen(sheet.width, sheet.height);
  }

  /** Returns whether the sheet is done. */
  paintFor(ms: number): boolean {
    const until = performance.now() + ms;
    while (performance.now() < until && this.paintNext()) {
      // A browser only notes what is painted, and fills in the pixels when one is asked for.
      this.pen.getImageData(0, 0, 1, 1);
    }
    return this.painted === this.sheet.places.length;
  }

  finish(): Plate {
    while (this.paintNext());
    const { scale, places } = this.sheet;
    const cuts = places.map(({ drawing: { width, height, originX, originY }, x, y }) => ({
      x: x / scale,
      y: y / scale,
      width,
      height,
      originX,
      originY,
    }));
    return { image: this.pen.canvas, scale, cuts };
  }

  /** The plate's image goes with it. */
  dispose(): void {
    releaseCanvas(this.pen.canvas);
  }

  private paintNext(): boolean {
    const place = this.sheet.places[this.painted];
    if (!place) return false;
    this.pen.setTransform(1, 0, 0, 1, place.x, place.y);
    paintInBox(this.pen, place.drawing, this.sheet.scale);
    this.painted++;
    return true;
  }
}
