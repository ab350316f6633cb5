import { Container, type Sprite } from 'pixi.js';
import { sceneryTint } from '../comfort.ts';
import { bakeSprite, destroyBaked } from '../picture/bake.ts';
import type { Drawing } from '../picture/drawing.ts';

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
