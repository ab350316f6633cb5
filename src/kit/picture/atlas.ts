import { Rectangle, Texture } from 'pixi.js';
import { sourceOf } from './bake.ts';
import { createPen, type Drawing, paintInBox } from './drawing.ts';
import { packSheet } from './sheet.ts';

export interface AtlasFrame {
  readonly texture: Texture;
  readonly anchorX: number;
  readonly anchorY: number;
}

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

    const sheet = packSheet(drawings, scale);
    const pen = createPen(sheet.width, sheet.height);
    const source = sourceOf(pen, sheet.scale);

    for (const { drawing, x, y } of sheet.places) {
      const { width, height, originX, originY } = drawing;
      pen.setTransform(1, 0, 0, 1, x, y);
      paintInBox(pen, drawing, sheet.scale);
      const frame = new Rectangle(x / sheet.scale, y / sheet.scale, width, height);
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
