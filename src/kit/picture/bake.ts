import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { sceneryTint } from '../comfort.ts';
import { createPen, type Drawing, type Pen, paintInBox } from './drawing.ts';
import { scaleThatFits } from './sheet.ts';

/** What a pen painted, as a texture source that is measured in world pixels. */
export function sourceOf(pen: Pen, scale: number): CanvasSource {
  // Given the scale at once, Pixi works the size out again, and a rounding error wipes the canvas.
  const source = new CanvasSource({ resource: pen.canvas, resolution: 1 });
  source.resolution = scale;
  return source;
}

/** A sprite with a texture of its own, for art too large for an atlas. Free it with `destroyBaked`. */
export function bakeSprite(drawing: Drawing, wantedScale: number): Sprite {
  const scale = scaleThatFits(drawing, wantedScale);
  const pen = createPen(drawing.width * scale, drawing.height * scale);
  paintInBox(pen, drawing, scale);
  const sprite = new Sprite(new Texture({ source: sourceOf(pen, scale) }));
  sprite.pivot.set(drawing.originX, drawing.originY);
  return sprite;
}

export function destroyBaked(sprite: Sprite): void {
  sprite.destroy({ texture: true, textureSource: true });
}

/** Scenery that is one sprite, baked again only when the place or the scale changes. */
export class StillBackdrop<Place> {
  readonly container = new Container();
  private readonly artOf: (place: Place) => Drawing;
  private shown: { place: Place; scale: number; sprite: Sprite } | undefined;

  constructor(artOf: (place: Place) => Drawing) {
    this.artOf = artOf;
  }

  show(place: Place, scale: number): void {
    this.container.tint = sceneryTint();
    if (this.shown?.place === place && this.shown.scale === scale) return;
    this.dispose();
    const sprite = this.container.addChild(bakeSprite(this.artOf(place), scale));
    this.shown = { place, scale, sprite };
  }

  dispose(): void {
    if (this.shown) destroyBaked(this.shown.sprite);
    this.shown = undefined;
  }
}
