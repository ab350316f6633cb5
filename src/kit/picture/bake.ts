import { CanvasSource, Sprite, Texture } from 'pixi.js';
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
