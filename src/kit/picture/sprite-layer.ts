import type { Point } from '../../engine/collision.ts';
import type { Atlas } from './atlas.ts';
import type { Drawing } from './drawing.ts';
import type { Layer } from './group.ts';
import { Stamp, UNTINTED } from './stamp.ts';
import type { Cutout } from './texture.ts';

/**
 * Sprites in immediate mode: clear the layer each frame and add what is there now. So the view
 * keeps no object for each enemy or shot that could go stale, leak, or outlive a run.
 */
export class SpriteLayer implements Layer {
  readonly blendMode: Layer['blendMode'];
  /** The first `count` are this frame's. The rest wait to be used again. */
  readonly stamps: Stamp[] = [];
  count = 0;
  private readonly atlas: Atlas;

  constructor(atlas: Atlas, blendMode: Layer['blendMode']) {
    this.atlas = atlas;
    this.blendMode = blendMode;
  }

  clear(): void {
    this.count = 0;
  }

  add(drawing: Drawing, x: number, y: number): Stamp {
    return this.addCutout(this.atlas.cutoutOf(drawing), x, y);
  }

  /** Adds a light of this radius. `art` is a white glow that fills its box. */
  addGlow(art: Drawing, { x, y }: Point, radius: number, colour: number, alpha: number): void {
    this.add(art, x, y)
      .scaled((2 * radius) / art.width)
      .tinted(colour, alpha);
  }

  protected addCutout(cutout: Cutout, x: number, y: number): Stamp {
    if (this.count === this.stamps.length) this.stamps.push(new Stamp(cutout));
    const stamp = this.stamps[this.count++] as Stamp;
    stamp.cutout = cutout;
    stamp.x = x;
    stamp.y = y;
    stamp.scaleX = 1;
    stamp.scaleY = 1;
    stamp.cos = 1;
    stamp.sin = 0;
    stamp.tint = UNTINTED;
    stamp.alpha = 1;
    return stamp;
  }
}
