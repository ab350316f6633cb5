import { at } from '../../../../engine/lists.ts';
import { SpriteLayer } from '../../../../kit/picture/sprite-layer.ts';
import { STAGE } from '../art/sizes.ts';

/** A layer whose sprites stick out of one side of the world and come in at the other. */
export class WrappingLayer extends SpriteLayer {
  /** Called once a frame, when all the sprites have been added. */
  wrap(): void {
    const { stamps, count } = this;
    for (let index = 0; index < count; index++) {
      const { cutout, x, y, scaleX, scaleY, cos, sin, tint, alpha } = at(stamps, index);
      const reach = (cutout.right - cutout.left) * Math.abs(scaleX) * 0.6;
      if (x >= reach && x <= STAGE.width - reach) continue;
      this.addCutout(cutout, x + (x < STAGE.width / 2 ? STAGE.width : -STAGE.width), y)
        .scaled(scaleX, scaleY)
        .pointed(cos, sin)
        .tinted(tint, alpha);
    }
  }
}
