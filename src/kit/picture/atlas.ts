import { Rectangle, Texture } from 'pixi.js';
import potpack from 'potpack';
import { sourceOf } from './bake.ts';
import { createPen, type Drawing, paintInBox } from './drawing.ts';

export interface AtlasFrame {
  readonly texture: Texture;
  readonly anchorX: number;
  readonly anchorY: number;
}

/** Texture pixels left clear around each drawing, so that filtering never reaches a neighbour. */
const GUTTER = 2;

/** Many drawings baked into one texture, so that all their sprites take one draw call. */
export class Atlas {
  /** The whole sheet. */
  texture: Texture = Texture.EMPTY;
  private drawings: readonly Drawing[] = [];
  private readonly frames = new Map<Drawing, AtlasFrame>();
  private scale = 0;

  frameOf(drawing: Drawing): AtlasFrame {
    const frame = this.frames.get(drawing);
    if (!frame) throw new Error('A drawing was used that is not in the atlas.');
    return frame;
  }

  /** Does nothing if this very list is already baked at this scale. */
  bake(drawings: readonly Drawing[], scale: number): void {
    if (drawings === this.drawings && scale === this.scale) return;
    this.dispose();
    this.drawings = drawings;
    this.scale = scale;

    const boxes = [...new Set(drawings)].map((drawing) => ({
      drawing,
      w: Math.ceil(drawing.width * scale) + 2 * GUTTER,
      h: Math.ceil(drawing.height * scale) + 2 * GUTTER,
      x: 0,
      y: 0,
    }));
    const sheet = potpack(boxes);
    const pen = createPen(sheet.w, sheet.h);
    const source = sourceOf(pen, scale);

    for (const { drawing, x, y } of boxes) {
      const { width, height, originX, originY } = drawing;
      pen.setTransform(1, 0, 0, 1, x + GUTTER, y + GUTTER);
      paintInBox(pen, drawing, scale);
      const frame = new Rectangle((x + GUTTER) / scale, (y + GUTTER) / scale, width, height);
      const texture = new Texture({ source, frame });
      this.frames.set(drawing, { texture, anchorX: originX / width, anchorY: originY / height });
    }
    this.texture = new Texture({ source });
  }

  dispose(): void {
    for (const { texture } of this.frames.values()) texture.destroy();
    this.frames.clear();
    if (this.texture === Texture.EMPTY) return;
    // Unloaded, not destroyed: a shader refers to the source until it next draws.
    this.texture.source.unload();
    this.texture.destroy();
    this.texture = Texture.EMPTY;
  }
}
