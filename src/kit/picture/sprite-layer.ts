import { type IParticle, ParticleContainer, Texture } from 'pixi.js';
import type { Point } from '../../engine/collision.ts';
import { clamp } from '../../engine/maths.ts';
import type { Atlas } from './atlas.ts';
import type { Drawing } from './drawing.ts';

const OPAQUE_WHITE = 0xffffffff | 0;

/** One drawing's appearance in one frame. Its methods chain. */
export class Stamp implements IParticle {
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  anchorX = 0;
  anchorY = 0;
  rotation = 0;
  /** Alpha, blue, green and red, from the high byte down. */
  color: number = OPAQUE_WHITE;
  texture: Texture = Texture.EMPTY;

  scaled(x: number, y: number = x): this {
    this.scaleX = x;
    this.scaleY = y;
    return this;
  }

  turned(radians: number): this {
    this.rotation = radians;
    return this;
  }

  /** `rgb` is 0xRRGGBB. */
  tinted(rgb: number, alpha = 1): this {
    const opacity = clamp(alpha, 0, 1) * 255;
    this.color = (opacity << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
    return this;
  }

  faded(alpha: number): this {
    return this.tinted(0xffffff, alpha);
  }
}

/**
 * Sprites in immediate mode: clear the layer each frame and add what is there now. So the view
 * keeps no object for each enemy or shot that could go stale, leak, or outlive a run.
 */
export class SpriteLayer {
  readonly container: ParticleContainer<Stamp>;
  private readonly atlas: Atlas;
  private readonly pool: Stamp[] = [];

  /** An `add` layer brightens what is beneath it, for glows and flashes. */
  constructor(atlas: Atlas, blendMode: 'normal' | 'add') {
    this.atlas = atlas;
    this.container = new ParticleContainer({
      dynamicProperties: { vertex: true, position: true, rotation: true, uvs: true, color: true },
      blendMode,
    });
  }

  clear(): void {
    this.container.particleChildren.length = 0;
    this.container.texture = this.atlas.texture;
  }

  add(drawing: Drawing, x: number, y: number): Stamp {
    const shown = this.container.particleChildren;
    const stamp = this.pool[shown.length] ?? this.grow();
    const { texture, anchorX, anchorY } = this.atlas.frameOf(drawing);
    stamp.texture = texture;
    stamp.anchorX = anchorX;
    stamp.anchorY = anchorY;
    stamp.x = x;
    stamp.y = y;
    stamp.color = OPAQUE_WHITE;
    shown.push(stamp);
    return stamp.scaled(1).turned(0);
  }

  /** Adds a light of this radius. `art` is a white glow that fills its box. */
  addGlow(art: Drawing, { x, y }: Point, radius: number, colour: number, alpha: number): void {
    this.add(art, x, y)
      .scaled((2 * radius) / art.width)
      .tinted(colour, alpha);
  }

  private grow(): Stamp {
    const stamp = new Stamp();
    this.pool.push(stamp);
    return stamp;
  }
}
