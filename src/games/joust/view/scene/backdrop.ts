import { Container, type Sprite } from 'pixi.js';
import { sceneryTint } from '../../../../kit/comfort.ts';
import { bakeSprite, destroyBaked } from '../../../../kit/picture/bake.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { LayoutId } from '../../rules/world.ts';
import { paintBackdrop } from '../art/backdrop.ts';
import { CAVERNS } from '../art/caverns.ts';

/** The still part of the cavern, as one sprite. */
export class Backdrop {
  readonly container = new Container();
  private readonly drawings: Partial<Record<LayoutId, Drawing>> = {};
  private shown: { layout: LayoutId; scale: number; sprite: Sprite } | undefined;

  show(layout: LayoutId, scale: number): void {
    this.container.tint = sceneryTint();
    if (this.shown?.layout === layout && this.shown.scale === scale) return;
    this.dispose();
    this.drawings[layout] ??= paintBackdrop(CAVERNS[layout]);
    const sprite = bakeSprite(this.drawings[layout], scale);
    this.container.addChild(sprite);
    this.shown = { layout, scale, sprite };
  }

  dispose(): void {
    if (this.shown) destroyBaked(this.shown.sprite);
    this.shown = undefined;
  }
}
