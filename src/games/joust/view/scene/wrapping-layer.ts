import { SpriteLayer, Stamp } from '../../../../kit/picture/sprite-layer.ts';
import { STAGE } from '../art/sizes.ts';

/** A layer whose sprites stick out of one side of the world and come in at the other. */
export class WrappingLayer extends SpriteLayer {
  private readonly twins: Stamp[] = [];

  /** Called once a frame, when all the sprites have been added. */
  wrap(): void {
    const shown = this.container.particleChildren;
    const overhanging = shown.filter(({ x, texture, scaleX }) => {
      const reach = texture.width * Math.abs(scaleX) * 0.6;
      return x < reach || x > STAGE.width - reach;
    });
    overhanging.forEach((stamp, index) => {
      this.twins[index] ??= new Stamp();
      const x = stamp.x + (stamp.x < STAGE.width / 2 ? STAGE.width : -STAGE.width);
      shown.push(Object.assign(this.twins[index], stamp, { x }));
    });
  }
}
