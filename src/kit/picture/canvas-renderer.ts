/** The same picture with Canvas 2D, for a browser that has no WebGL. */
import { cssOf } from './colour.ts';
import { createPen, type Pen, releaseCanvas } from './drawing.ts';
import type { PlacedLayer } from './group.ts';
import { BACKGROUND, type Renderer } from './renderer.ts';
import { UNTINTED } from './stamp.ts';
import type { Cutout } from './texture.ts';

/** Of all tinted copies together. Past this they are dropped, and made again as they are needed. */
const MOST_TINTED_PIXELS = 8_000_000;

type Box = [x: number, y: number, width: number, height: number];

/** In the texture's pixels. */
function boxOf({ texture, leftU, topV, rightU, bottomV }: Cutout): Box {
  const { width, height } = texture.image;
  return [leftU * width, topV * height, (rightU - leftU) * width, (bottomV - topV) * height];
}

function paintTinted(cutout: Cutout, tint: number): HTMLCanvasElement {
  const box = boxOf(cutout);
  const pen = createPen(box[2], box[3]);
  const whole: Box = [0, 0, pen.canvas.width, pen.canvas.height];
  pen.fillStyle = cssOf(tint);
  pen.fillRect(...whole);
  for (const operation of ['multiply', 'destination-in'] as const) {
    pen.globalCompositeOperation = operation;
    pen.drawImage(cutout.texture.image, ...box, ...whole);
  }
  return pen.canvas;
}

export class CanvasRenderer implements Renderer {
  private readonly pen: Pen;
  private readonly tinted = new Map<Cutout, Map<number, HTMLCanvasElement>>();
  private tintedPixels = 0;

  constructor(canvas: HTMLCanvasElement) {
    const pen = canvas.getContext('2d', { alpha: false });
    if (!pen) throw new Error('This browser cannot draw on a canvas.');
    this.pen = pen;
  }

  render(layers: readonly PlacedLayer[]): void {
    const { pen } = this;
    if (this.tintedPixels > MOST_TINTED_PIXELS) this.dispose();
    pen.fillStyle = `rgb(${BACKGROUND})`;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.save();
    for (const layer of layers) this.drawLayer(layer);
    pen.restore();
  }

  dispose(): void {
    for (const copies of this.tinted.values()) copies.forEach(releaseCanvas);
    this.tinted.clear();
    this.tintedPixels = 0;
  }

  private drawLayer({ layer, ...placing }: PlacedLayer): void {
    const { pen } = this;
    pen.globalCompositeOperation = layer.blendMode === 'add' ? 'lighter' : 'source-over';
    for (const stamp of layer.stamps.slice(0, layer.count)) {
      const { cutout, x, y, cos, sin, scaleX, scaleY, tint, alpha } = stamp;
      const { left, top, right, bottom } = cutout;
      const edges: Box = [left, top, right - left, bottom - top];
      pen.globalAlpha = alpha * placing.alpha;
      pen.setTransform(placing.scale, 0, 0, placing.scale, placing.x, placing.y);
      pen.transform(cos, sin, -sin, cos, x, y);
      pen.scale(scaleX, scaleY);
      if (tint === UNTINTED) pen.drawImage(cutout.texture.image, ...boxOf(cutout), ...edges);
      else pen.drawImage(this.tintedCopyOf(cutout, tint), ...edges);
    }
  }

  private tintedCopyOf(cutout: Cutout, tint: number): HTMLCanvasElement {
    const copies = this.tinted.get(cutout) ?? new Map<number, HTMLCanvasElement>();
    const known = copies.get(tint);
    if (known) return known;
    const copy = paintTinted(cutout, tint);
    this.tinted.set(cutout, copies.set(tint, copy));
    this.tintedPixels += copy.width * copy.height;
    return copy;
  }
}
