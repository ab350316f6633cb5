import { doLast } from '../turns.ts';
import { releaseCanvas } from './drawing.ts';
import type { Cut, Plate } from './plate.ts';

/** One drawing on a texture. Its edges are from its origin in world pixels, and on the texture from 0 to 1. */
export class Cutout {
  readonly texture: Texture;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly leftU: number;
  readonly topV: number;
  readonly rightU: number;
  readonly bottomV: number;

  constructor(texture: Texture, cut: Cut, scale: number) {
    const across = scale / texture.image.width;
    const down = scale / texture.image.height;
    this.texture = texture;
    this.left = -cut.originX;
    this.top = -cut.originY;
    this.right = cut.width - cut.originX;
    this.bottom = cut.height - cut.originY;
    this.leftU = cut.x * across;
    this.topV = cut.y * down;
    this.rightU = (cut.x + cut.width) * across;
    this.bottomV = (cut.y + cut.height) * down;
  }
}

/** A plate to draw from. It keeps its pixels, since a browser can take the GPU's copy away. */
export class Texture {
  readonly image: Plate['image'];
  /** In the order of the plate's cuts. */
  readonly cutouts: readonly Cutout[];
  private readonly life = new AbortController();

  constructor({ image, cuts, scale }: Plate) {
    this.image = image;
    this.cutouts = cuts.map((cut) => new Cutout(this, cut, scale));
  }

  /** For whoever has a copy of it, or means to make one. */
  onDispose(forget: () => void): void {
    this.life.signal.addEventListener('abort', forget);
  }

  /** Freeing megabytes takes a while, and a frame that changes its art is busy enough. */
  dispose(): void {
    doLast(() => {
      this.life.abort();
      if ('close' in this.image) this.image.close();
      else releaseCanvas(this.image);
    });
  }
}
