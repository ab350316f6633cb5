import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { sceneryTint } from '../comfort.ts';
import { createPen, type Drawing, type Pen, paintInBox } from './drawing.ts';

/** What a pen painted, as a texture source that is measured in world pixels. */
export function sourceOf(pen: Pen, scale: number): CanvasSource {
  return new CanvasSource({ resource: pen.canvas, resolution: scale });
}

/** A sprite with a texture of its own, for art too large for an atlas. Free it with `destroyBaked`. */
export function bakeSprite(drawing: Drawing, scale: number): Sprite {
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
