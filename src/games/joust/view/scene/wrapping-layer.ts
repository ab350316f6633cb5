import { SpriteLayer, Stamp } from '../../../../kit/picture/sprite-layer.ts';
import { WORLD } from '../../rules/world.ts';

/** A layer whose sprites stick out of one side of the world and come in at the other. */
export class WrappingLayer extends SpriteLayer {
  private readonly twins: Stamp[] = [];

  /** Called once a frame, when all the sprites have been added. */
  wrap(): void {
    const shown = this.container.particleChildren;
    const overhanging = shown.filter(({ x, texture, scaleX }) => {
      const reach = texture.width * Math.abs(scaleX) * 0.6;
      return x < reach || x > WORLD.width - reach;
    });
    overhanging.forEach((stamp, index) => {
      this.twins[index] ??= new Stamp();
      const x = stamp.x + (stamp.x < WORLD.width / 2 ? WORLD.width : -WORLD.width);
      shown.push(Object.assign(this.twins[index], stamp, { x }));
    });
  }
}
