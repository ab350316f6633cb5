import type { Point } from '../../engine/collision.ts';
import { clamp } from '../../engine/maths.ts';
import type { Atlas, AtlasFrame } from './atlas.ts';
import type { Drawing } from './drawing.ts';

const WHITE = 0xffffff;

/** One drawing's appearance in one frame. Its methods chain. */
export class Stamp {
  frame: AtlasFrame;
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  /** Of the angle that it is turned by. */
  cos = 1;
  sin = 0;
  /** 0xRRGGBB. */
  tint: number = WHITE;
  alpha = 1;

  constructor(frame: AtlasFrame) {
    this.frame = frame;
  }

  scaled(x: number, y: number = x): this {
    this.scaleX = x;
    this.scaleY = y;
    return this;
  }

  turned(radians: number): this {
    return radians === 0 ? this.pointed(1, 0) : this.pointed(Math.cos(radians), Math.sin(radians));
  }

  /** Along a direction of length 1, which spares a crowd that knows it the trigonometry. */
  pointed(x: number, y: number): this {
    this.cos = x;
    this.sin = y;
    return this;
  }

  /** `rgb` is 0xRRGGBB. */
  tinted(rgb: number, alpha = 1): this {
    this.tint = rgb;
    this.alpha = clamp(alpha, 0, 1);
    return this;
  }

  faded(alpha: number): this {
    return this.tinted(WHITE, alpha);
  }
}

/**
 * Sprites in immediate mode: clear the layer each frame and add what is there now. So the view
 * keeps no object for each enemy or shot that could go stale, leak, or outlive a run.
 */
export class SpriteLayer {
  /** An `add` layer brightens what is beneath it, for glows and flashes. */
  readonly blendMode: 'normal' | 'add';
  /** The first `count` are this frame's. The rest wait to be used again. */
  readonly stamps: Stamp[] = [];
  count = 0;
  private readonly atlas: Atlas;
  private latest: AtlasFrame | undefined;

  constructor(atlas: Atlas, blendMode: 'normal' | 'add') {
    this.atlas = atlas;
    this.blendMode = blendMode;
  }

  clear(): void {
    this.count = 0;
    this.latest = undefined;
  }

  add(drawing: Drawing, x: number, y: number): Stamp {
    // A crowd adds one drawing many times running.
    if (drawing !== this.latest?.drawing) this.latest = this.atlas.frameOf(drawing);
    return this.addFrame(this.latest, x, y);
  }

  /** Adds a light of this radius. `art` is a white glow that fills its box. */
  addGlow(art: Drawing, { x, y }: Point, radius: number, colour: number, alpha: number): void {
    this.add(art, x, y)
      .scaled((2 * radius) / art.width)
      .tinted(colour, alpha);
  }

  protected addFrame(frame: AtlasFrame, x: number, y: number): Stamp {
    if (this.count === this.stamps.length) this.stamps.push(new Stamp(frame));
    const stamp = this.stamps[this.count++] as Stamp;
    stamp.frame = frame;
    stamp.x = x;
    stamp.y = y;
    stamp.scaleX = 1;
    stamp.scaleY = 1;
    stamp.cos = 1;
    stamp.sin = 0;
    stamp.tint = WHITE;
    stamp.alpha = 1;
    return stamp;
  }
}
