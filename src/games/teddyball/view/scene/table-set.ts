import { Container, type Sprite } from 'pixi.js';
import { sceneryTint } from '../../../../kit/comfort.ts';
import { Atlas } from '../../../../kit/picture/atlas.ts';
import { bakeSprite, destroyBaked } from '../../../../kit/picture/bake.ts';
import { PIXEL } from '../../../../kit/picture/pixel-art.ts';
import { SpriteLayer } from '../../../../kit/picture/sprite-layer.ts';
import type { Table } from '../../sim/state.ts';
import { TableSprites } from '../art/sprites.ts';
import { tableArt } from '../art/table.ts';
import type { Layers } from './painting.ts';

/** Tables with the same key can share a set. */
export function setKeyOf({ world, cell, level }: Table, bakeScale: number): string {
  return [world.id, cell.width, cell.height, level.goal === 'boss', bakeScale].join();
}

/** The baked art of a table, and the layers that show it. */
export class TableSet {
  readonly key: string;
  readonly container = new Container();
  readonly sprites: TableSprites;
  readonly layers: Layers;
  private readonly atlas: Atlas;
  private readonly backdrop: Sprite;

  constructor(table: Table, bakeScale: number) {
    this.key = setKeyOf(table, bakeScale);
    this.sprites = new TableSprites(table.world.id, table.cell, table.level.goal === 'boss');
    this.atlas = new Atlas(this.sprites.all);
    // A whole number of texels for each pixel of the enemies' art.
    this.atlas.bake(Math.ceil(bakeScale * PIXEL) / PIXEL);
    this.backdrop = bakeSprite(tableArt(table.world.id), bakeScale);
    this.layers = {
      ground: new SpriteLayer(this.atlas, 'normal'),
      glows: new SpriteLayer(this.atlas, 'add'),
      things: new SpriteLayer(this.atlas, 'normal'),
      lights: new SpriteLayer(this.atlas, 'add'),
      signs: new SpriteLayer(this.atlas, 'normal'),
    };
    const containers = Object.values(this.layers).map((layer) => layer.container);
    this.container.addChild(this.backdrop, ...containers);
  }

  /** Makes it ready for a new frame. */
  clear(): void {
    this.backdrop.tint = sceneryTint();
    for (const layer of Object.values(this.layers)) layer.clear();
  }

  dispose(): void {
    destroyBaked(this.backdrop);
    this.container.destroy({ children: true });
    this.atlas.dispose();
  }
}
