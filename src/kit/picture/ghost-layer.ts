import { clamp } from '../../engine/maths.ts';
import type { GhostLook, GhostPart } from '../ghost-look.ts';
import { cameraOn } from '../scene/skeleton.ts';
import { Atlas } from './atlas.ts';
import { createPen, type Drawing, type Pen, paintInBox, releaseCanvas } from './drawing.ts';
import type { Group } from './group.ts';
import { SpriteLayer } from './sprite-layer.ts';
import type { Size, Stage } from './stage.ts';

const MIST = '#d4f1ff';
/** How much of a drawing's own colour the mist covers. What is left shows its features. */
const MIST_COVER = 0.72;
const FIGURE_ALPHA = 0.48;
const NAME_ALPHA = 0.7;
/** As a share of the world's height, so that it is as large on screen in each game. */
const NAME_SIZE = 1 / 34;
/** In heights of its letters. */
const WIDEST_NAME = 9;
/** Its place in the camera of `assembleScene`. From there it can hide nothing of the player's run. */
const OVER_BACKDROP = 1;

function misted(drawing: Drawing): Drawing {
  return {
    ...drawing,
    paint(pen: Pen): void {
      const scale = pen.getTransform().a;
      const figure = createPen(drawing.width * scale, drawing.height * scale);
      const { width, height } = figure.canvas;
      paintInBox(figure, drawing, scale);
      figure.globalCompositeOperation = 'source-atop';
      figure.globalAlpha = MIST_COVER;
      figure.fillStyle = MIST;
      figure.fillRect(0, 0, width, height);
      pen.drawImage(
        figure.canvas,
        -drawing.originX,
        -drawing.originY,
        width / scale,
        height / scale,
      );
      releaseCanvas(figure.canvas);
    },
  };
}

function nameTag(name: string, size: number): Drawing {
  const font = `${size}px "Lilita One", sans-serif`;
  const ruler = createPen(1, 1);
  ruler.font = font;
  const width = Math.min(ruler.measureText(name).width, size * WIDEST_NAME);
  return {
    width: width + size,
    height: 2 * size,
    originX: (width + size) / 2,
    originY: size,
    paint(pen: Pen): void {
      Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
      Object.assign(pen, { lineWidth: size / 5, strokeStyle: '#120b20', fillStyle: MIST });
      pen.strokeText(name, 0, 0, width);
      pen.fillText(name, 0, 0, width);
    },
  };
}

/** A pale, see-through figure with a name, in a game's scene. The scene knows nothing of it. */
export class GhostLayer {
  private readonly stage: Stage;
  private readonly world: Size;
  private readonly nameOffsetY: number;
  private readonly atlas = new Atlas();
  private readonly layer = new SpriteLayer(this.atlas, 'normal');
  private readonly camera: Group;
  private readonly mistedOf: ReadonlyMap<Drawing, Drawing>;
  private readonly tag: Drawing;
  private readonly sprites: readonly Drawing[];

  constructor(stage: Stage, world: Size, { drawings, nameOffsetY }: GhostLook, name: string) {
    this.stage = stage;
    this.world = world;
    this.nameOffsetY = nameOffsetY;
    this.mistedOf = new Map(drawings.map((drawing) => [drawing, misted(drawing)]));
    this.tag = nameTag(name, world.height * NAME_SIZE);
    this.sprites = [...this.mistedOf.values(), this.tag];
    this.camera = cameraOn(stage);
    this.camera.children.splice(OVER_BACKDROP, 0, this.layer);
  }

  /** `strength` is from 0 to 1. */
  draw(parts: readonly GhostPart[], strength: number): void {
    const { layer, tag, world } = this;
    this.atlas.bake(this.sprites, this.stage.bakeScale);
    layer.clear();
    for (const { drawing, x, y, scaleX = 1, scaleY = 1 } of parts) {
      layer
        .add(this.mistedOf.get(drawing) ?? drawing, x, y)
        .scaled(scaleX, scaleY)
        .faded(FIGURE_ALPHA * strength);
    }
    const [first] = parts;
    if (!first) return;
    const x = clamp(first.x, tag.originX, world.width - tag.originX);
    layer.add(tag, x, first.y + this.nameOffsetY).faded(NAME_ALPHA * strength);
  }

  dispose(): void {
    this.camera.remove(this.layer);
    this.atlas.dispose();
  }
}
