import { Texture, type TextureSource } from 'pixi.js';
import { at } from '../../engine/lists.ts';
import { areTurnsTaken } from '../turns.ts';
import { sourceOf, textureOf } from './bake.ts';
import type { Drawing } from './drawing.ts';
import { type Cut, PlatePainter } from './plate.ts';
import { packSheet } from './sheet.ts';
import type { Stage } from './stage.ts';

/** A drawing's edges: from its origin in world pixels, and on the texture from 0 to 1. */
export class AtlasFrame {
  readonly drawing: Drawing;
  readonly texture: Texture;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly leftU: number;
  readonly topV: number;
  readonly rightU: number;
  readonly bottomV: number;

  constructor(drawing: Drawing, source: TextureSource, cut: Cut) {
    this.drawing = drawing;
    this.texture = textureOf(source, cut);
    this.left = -cut.originX;
    this.top = -cut.originY;
    this.right = cut.width - cut.originX;
    this.bottom = cut.height - cut.originY;
    this.leftU = cut.x / source.width;
    this.topV = cut.y / source.height;
    this.rightU = (cut.x + cut.width) / source.width;
    this.bottomV = (cut.y + cut.height) / source.height;
  }
}

/** How much of each frame goes on art that is not needed yet. */
const AHEAD_MS = 4;

/** One list of drawings at one scale, on its way to being a texture. */
class Batch {
  readonly drawings: readonly Drawing[];
  readonly scale: number;
  readonly frames = new Map<Drawing, AtlasFrame>();
  private readonly painter: PlatePainter;
  private source: TextureSource | undefined;

  constructor(drawings: readonly Drawing[], scale: number) {
    this.drawings = drawings;
    this.scale = scale;
    this.painter = new PlatePainter(packSheet(drawings, scale));
  }

  holds(drawings: readonly Drawing[], scale: number): boolean {
    const own = new Set(this.drawings);
    return scale === this.scale && drawings.every((drawing) => own.has(drawing));
  }

  advance(stage: Pick<Stage, 'uploadSoon'>): void {
    if (!this.source && this.painter.paintFor(AHEAD_MS)) stage.uploadSoon(this.finish());
  }

  finish(): TextureSource {
    if (this.source) return this.source;
    const plate = this.painter.finish();
    const source = sourceOf(plate);
    this.painter.sheet.places.forEach(({ drawing }, index) => {
      this.frames.set(drawing, new AtlasFrame(drawing, source, at(plate.cuts, index)));
    });
    this.source = source;
    return source;
  }

  dispose(): void {
    for (const { texture } of this.frames.values()) texture.destroy();
    // Unloaded, not destroyed: a shader refers to the source until it next draws.
    this.source?.unload();
    this.painter.dispose();
  }
}

/** Many drawings baked into one texture, so that all their sprites take one draw call. */
export class Atlas {
  /** The whole sheet. */
  source: TextureSource = Texture.EMPTY.source;
  private drawings: readonly Drawing[] = [];
  private shown: Batch | undefined;
  private next: Batch | undefined;

  frameOf(drawing: Drawing): AtlasFrame {
    const frame = this.shown?.frames.get(drawing);
    if (!frame) throw new Error('A drawing was used that is not in the atlas.');
    return frame;
  }

  /** Does nothing if this very list is already baked at this scale, and little if it was baked ahead. */
  bake(drawings: readonly Drawing[], scale: number): void {
    if (drawings === this.drawings && scale === this.shown?.scale) return;
    const ahead = this.next?.holds(drawings, scale) ? this.next : undefined;
    if (ahead) this.next = undefined;
    this.dispose();
    this.drawings = drawings;
    this.shown = ahead ?? new Batch(drawings, scale);
    this.source = this.shown.finish();
  }

  /** Called each frame with the same list, it bakes a little more of what a later `bake` will ask for. */
  bakeAhead(drawings: readonly Drawing[], scale: number, stage: Pick<Stage, 'uploadSoon'>): void {
    if (drawings === this.drawings && scale === this.shown?.scale) return;
    if (areTurnsTaken()) return;
    if (drawings === this.next?.drawings && scale === this.next.scale) {
      this.next.advance(stage);
      return;
    }
    this.next?.dispose();
    this.next = new Batch(drawings, scale);
  }

  dispose(): void {
    this.shown?.dispose();
    this.next?.dispose();
    this.shown = undefined;
    this.next = undefined;
    this.source = Texture.EMPTY.source;
  }
}
