import type { Point } from '../../../../engine/collision.ts';
import type { Atlas } from '../../../../kit/picture/atlas.ts';
import { SpriteLayer, Stamp } from '../../../../kit/picture/sprite-layer.ts';
import { WORLD } from '../../rules/world.ts';
import type { State } from '../../sim/state.ts';
import { GLOW_RADIUS, SIGNS } from '../art/signs.ts';

/** A layer whose sprites stick out of one side of the world and come in at the other. */
class WrappingLayer extends SpriteLayer {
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

/** From back to front. */
export interface Layers {
  readonly distance: SpriteLayer;
  readonly glows: WrappingLayer;
  readonly terrain: WrappingLayer;
  /** Riderless birds, which come from and leave for beyond the sides. */
  readonly strays: SpriteLayer;
  readonly actors: WrappingLayer;
  readonly lava: SpriteLayer;
  readonly lights: WrappingLayer;
  readonly signs: WrappingLayer;
}

export function createLayers(atlas: Atlas): Layers {
  return {
    distance: new SpriteLayer(atlas, 'normal'),
    glows: new WrappingLayer(atlas, 'add'),
    terrain: new WrappingLayer(atlas, 'normal'),
    strays: new SpriteLayer(atlas, 'normal'),
    actors: new WrappingLayer(atlas, 'normal'),
    lava: new SpriteLayer(atlas, 'normal'),
    lights: new WrappingLayer(atlas, 'add'),
    signs: new WrappingLayer(atlas, 'normal'),
  };
}

/** The last step of a frame. */
export function wrapLayers({ glows, terrain, actors, lights, signs }: Layers): void {
  glows.wrap();
  terrain.wrap();
  actors.wrap();
  lights.wrap();
  signs.wrap();
}

/** What each part of the scene needs to draw one frame. */
export interface Painting extends Layers {
  readonly state: State;
  readonly blend: number;
  /** How much time this frame adds to effects. */
  readonly seconds: number;
  /** Seconds, which run on after the game has ended. */
  readonly time: number;
}

export function addGlow(
  layer: SpriteLayer,
  { x, y }: Point,
  radius: number,
  colour: number,
  alpha: number,
): Stamp {
  return layer
    .add(SIGNS.glow, x, y)
    .scaled(radius / GLOW_RADIUS)
    .tinted(colour, alpha);
}
