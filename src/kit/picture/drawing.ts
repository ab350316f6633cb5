export type Pen = CanvasRenderingContext2D;
/** A place or a size in art. As an array, it can be written straight into path data. */
export type XY = readonly [x: number, y: number];

/**
 * Vector art that can be baked to a texture at any resolution. All measures are world pixels.
 * `paint` gets a pen whose (0, 0) is the origin; what it paints outside the box is cut off.
 */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** The origin's distance from the box's left edge. Sprites are placed and turned by it. */
  readonly originX: number;
  /** The origin's distance from the box's top edge. */
  readonly originY: number;
  paint(pen: Pen): void;
  /** Of one that takes long: drawings in the same box which make it up, from back to front. */
  readonly layers?: readonly Drawing[];
}

/** Paints with the box's top left corner at the pen's (0, 0), leaving the pen as it was. */
export function paintInBox(pen: Pen, drawing: Drawing, scale: number): void {
  pen.save();
  pen.scale(scale, scale);
  pen.beginPath();
  pen.rect(0, 0, drawing.width, drawing.height);
  pen.clip();
  pen.beginPath();
  pen.translate(drawing.originX, drawing.originY);
  drawing.paint(pen);
  pen.restore();
}

/** A pen on a new canvas of at least this many pixels. */
export function createPen(width: number, height: number): Pen {
  // A worker has no document, and its kind of canvas paints alike.
  const canvas =
    globalThis.document?.createElement('canvas') ??
    (new OffscreenCanvas(0, 0) as unknown as HTMLCanvasElement);
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  return penOf(canvas);
}

export function penOf(canvas: HTMLCanvasElement): Pen {
  // The hint keeps the canvas off the GPU, which is slower at painting many paths just once.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

/** Safari limits the memory of all canvases together, and is slow to free one that is merely dropped. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = 1;
  canvas.height = 1;
}
