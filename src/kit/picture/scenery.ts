import { at } from '../../engine/lists.ts';
import { sceneryTint } from '../comfort.ts';
import { finishChores } from '../turns.ts';
import { Group } from './group.ts';
import type { Plate } from './plate.ts';
import { paintPlates, type SceneryArt, type SceneryOrder } from './scenery-plates.ts';
import { textureLimit } from './sheet.ts';
import type { Stage } from './stage.ts';
import { Stamp } from './stamp.ts';
import { Texture } from './texture.ts';

/** A `Place` is plain data, which says all that its scenery depends on. */
export interface SceneryPainter<Place> {
  artOf(place: Place): SceneryArt;
  /** One that calls `paintToOrder` for the same art. */
  startWorker(): Worker;
}

/** One place's art at one scale. */
class Baked {
  readonly textures: readonly Texture[];
  readonly stamps: Stamp[] = [];
  readonly group = new Group();

  constructor(plates: readonly Plate[]) {
    this.textures = plates.map((plate) => new Texture(plate));
    for (const { cutouts } of this.textures) {
      const stamps = cutouts.map((cutout) => new Stamp(cutout));
      this.stamps.push(...stamps);
      this.group.add({ blendMode: 'normal', stamps, count: stamps.length });
    }
  }

  dispose(): void {
    for (const texture of this.textures) texture.dispose();
  }
}

interface Expected {
  worker?: Worker;
  baked?: Baked;
}

function keyOf(place: unknown, scale: number): string {
  return JSON.stringify([place, scale]);
}

/**
 * Art too large for an atlas, which takes many frames' time to paint. A place that is expected is
 * painted in a worker meanwhile. Any other is painted on the spot, as after a seek.
 */
export class BakedScenery<Place> {
  readonly group: Group = new Group();
  private readonly stage: Pick<Stage, 'uploadSoon'>;
  private readonly painter: SceneryPainter<Place>;
  private shown: { readonly key: string; readonly baked: Baked } | undefined;
  private readonly expected = new Map<string, Expected>();

  constructor(stage: Pick<Stage, 'uploadSoon'>, painter: SceneryPainter<Place>) {
    this.stage = stage;
    this.painter = painter;
  }

  /** Gives a stamp for each drawing. They are new only when the place or the scale is. */
  show(place: Place, scale: number): readonly Stamp[] {
    const key = keyOf(place, scale);
    if (this.shown?.key === key) return this.shown.baked.stamps;
    this.hide();

    const baked = this.take(key) ?? this.paintNow(place, scale);
    this.group.add(baked.group);
    this.shown = { key, baked };
    return baked.stamps;
  }

  /** Those that may be shown next, in place of any that were expected before. Cheap to call every frame. */
  expect(places: readonly Place[], scale: number): void {
    if (places.length === 0 && this.expected.size === 0) return;
    const keys = places.map((place) => keyOf(place, scale));
    for (const key of this.expected.keys()) if (!keys.includes(key)) this.take(key)?.dispose();
    keys.forEach((key, index) => {
      if (this.expected.has(key) || key === this.shown?.key) return;
      this.expected.set(key, this.order(at(places, index), scale));
    });
  }

  dispose(): void {
    this.hide();
    this.expect([], 0);
  }

  private hide(): void {
    this.group.children.length = 0;
    this.shown?.baked.dispose();
    this.shown = undefined;
  }

  /** A viewer who winds through many places must not leave all their pixels waiting to be freed. */
  private paintNow(place: Place, scale: number): Baked {
    finishChores();
    return new Baked(paintPlates(this.painter.artOf(place), scale));
  }

  /** If the worker cannot be had or cannot paint, the place is painted on the spot after all. */
  private order(place: Place, scale: number): Expected {
    let worker: Worker;
    try {
      worker = this.painter.startWorker();
    } catch {
      return {};
    }
    const expected: Expected = { worker };
    worker.onerror = (event): void => event.preventDefault();
    worker.onmessage = ({ data }: MessageEvent<Plate[]>): void => {
      worker.terminate();
      expected.baked = new Baked(data);
      for (const texture of expected.baked.textures) this.stage.uploadSoon(texture);
    };
    const order: SceneryOrder<Place> = { place, scale, textureLimit: textureLimit() };
    worker.postMessage(order);
    return expected;
  }

  private take(key: string): Baked | undefined {
    const { worker, baked } = this.expected.get(key) ?? {};
    worker?.terminate();
    this.expected.delete(key);
    return baked;
  }
}

/** Scenery that only stands there, and steps back for high contrast. */
export class StillBackdrop<Place> extends BakedScenery<Place> {
  override show(place: Place, scale: number): readonly Stamp[] {
    const stamps = super.show(place, scale);
    for (const stamp of stamps) stamp.tinted(sceneryTint());
    return stamps;
  }
}
