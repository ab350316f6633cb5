import { at } from '../../engine/lists.ts';
import { areTurnsTaken, finishChores } from '../turns.ts';
import type { Drawing } from './drawing.ts';
import { PlatePainter } from './plate.ts';
import { packSheet } from './sheet.ts';
import type { Stage } from './stage.ts';
import { type Cutout, Texture } from './texture.ts';

/** How much of each frame goes on art that is not needed yet. */
const AHEAD_MS = 4;

/** One list of drawings at one scale, on its way to being a texture. */
class Batch {
  readonly drawings: readonly Drawing[];
  readonly scale: number;
  readonly cutouts = new Map<Drawing, Cutout>();
  private readonly painter: PlatePainter;
  private texture: Texture | undefined;

  constructor(drawings: readonly Drawing[], scale: number) {
    this.drawings = drawings;
    this.scale = scale;
    this.painter = new PlatePainter(packSheet(drawings, scale));
  }

  holds(drawings: readonly Drawing[], scale: number): boolean {
    const own = new Set(this.drawings);
    return scale === this.scale && drawings.every((drawing) => own.has(drawing));
  }

  advance(stage: Pick<Stage, 'uploadSoon'>): void {
    if (!this.texture && this.painter.paintFor(AHEAD_MS)) stage.uploadSoon(this.finish());
  }

  finish(): Texture {
    if (this.texture) return this.texture;
    const texture = new Texture(this.painter.finish());
    this.painter.sheet.places.forEach(({ drawing }, index) => {
      this.cutouts.set(drawing, at(texture.cutouts, index));
    });
    this.texture = texture;
    return texture;
  }

  dispose(): void {
    (this.texture ?? this.painter).dispose();
  }
}

/** Many drawings baked into one texture, so that all their sprites take one draw call. */
export class Atlas {
  private drawings: readonly Drawing[] = [];
  private shown: Batch | undefined;
  private next: Batch | undefined;

  cutoutOf(drawing: Drawing): Cutout {
    const cutout = this.shown?.cutouts.get(drawing);
    if (!cutout) throw new Error('A drawing was used that is not in the atlas.');
    return cutout;
  }

  /** Does nothing if this very list is already baked at this scale, and little if it was baked ahead. */
  bake(drawings: readonly Drawing[], scale: number): void {
    if (drawings === this.drawings && scale === this.shown?.scale) return;
    const ahead = this.next?.holds(drawings, scale) ? this.next : undefined;
    if (ahead) this.next = undefined;
    this.dispose();
    if (!ahead) finishChores();
    this.drawings = drawings;
    this.shown = ahead ?? new Batch(drawings, scale);
    this.shown.finish();
  }

  /** Called each frame with the same list, it bakes a little more of what a later `bake` will ask for. */
  bakeAhead(drawings: readonly Drawing[], scale: number, stage: Pick<Stage, 'uploadSoon'>): void {
    if (drawings === this.drawings && scale === this.shown?.scale) return;
    if (areTurnsTaken()) return;
    if (drawings === this.next?.drawings && scale === this.next.scale) {
      this.next.advance(stage);
      return;
    }
    this.next?.dispose();
    this.next = new Batch(drawings, scale);
  }

  dispose(): void {
    this.shown?.dispose();
    this.next?.dispose();
    this.shown = undefined;
    this.next = undefined;
  }
}
