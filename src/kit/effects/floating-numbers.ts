import type { Point } from '../../engine/collision.ts';
import { removeWhere } from '../../engine/lists.ts';
import type { Drawing, Pen } from '../picture/drawing.ts';
import type { SpriteLayer } from '../picture/sprite-layer.ts';

/** It must be loaded before the glyphs are baked. */
export const NUMBER_FONT = '28px "Lilita One"';

const ADVANCE = 18;
const SECONDS = 0.75;
const RISE = 42;
const CAPACITY = 28;
const CLEAR_WIDTH = 40;
const CLEAR_HEIGHT = 16;

function glyph(character: string): Drawing {
  return {
    width: 28,
    height: 34,
    originX: 14,
    originY: 17,
    paint(pen: Pen): void {
      pen.font = NUMBER_FONT;
      pen.textAlign = 'center';
      pen.textBaseline = 'middle';
      pen.lineJoin = 'round';
      pen.lineWidth = 6;
      pen.strokeStyle = '#1b1230';
      pen.strokeText(character, 0, 1);
      pen.fillStyle = '#fff';
      pen.fillText(character, 0, 1);
    },
  };
}

const GLYPHS = new Map([...'0123456789+-!k'].map((character) => [character, glyph(character)]));

/** For the atlas of the layer that shows the numbers. */
export const NUMBER_ART: readonly Drawing[] = [...GLYPHS.values()];

export interface NumberStyle {
  readonly colour: number;
  readonly scale: number;
}

interface FloatingNumber extends Point {
  readonly glyphs: readonly Drawing[];
  readonly style: NumberStyle;
  readonly owner: object | undefined;
  age: number;
}

function heightOf({ y, age }: FloatingNumber): number {
  const left = 1 - age / SECONDS;
  return y - RISE * (1 - left * left);
}

/** Damage and points that pop up and fade. Only so many at once, so a crowd stays readable. */
export class FloatingNumbers {
  private readonly live: FloatingNumber[] = [];

  /** An `owner` has one number at a time, so a running total counts up in its place. */
  show(text: string, { x, y }: Point, style: NumberStyle, owner?: object): void {
    // Two numbers on one spot would read as a third, so the older gives way.
    removeWhere(
      this.live,
      (other) =>
        (owner !== undefined && other.owner === owner) ||
        (Math.abs(other.x - x) < CLEAR_WIDTH && Math.abs(heightOf(other) - y) < CLEAR_HEIGHT),
    );
    if (this.live.length >= CAPACITY) this.live.shift();
    const glyphs = [...text].map((each) => GLYPHS.get(each)).filter((art) => art !== undefined);
    this.live.push({ x, y, glyphs, style, owner, age: 0 });
  }

  /** `strength` dims them all. */
  draw(layer: SpriteLayer, seconds: number, strength = 1): void {
    for (const number of this.live) {
      const left = 1 - number.age / SECONDS;
      const pop = 1 + Math.max(0, left - 0.8) * 2.5;
      const scale = number.style.scale * pop;
      const y = heightOf(number);
      const firstX = number.x - ((number.glyphs.length - 1) * ADVANCE * scale) / 2;
      number.glyphs.forEach((art, index) => {
        layer
          .add(art, firstX + index * ADVANCE * scale, y)
          .scaled(scale)
          .tinted(number.style.colour, Math.min(strength, left * 3));
      });
      number.age += seconds;
    }
    removeWhere(this.live, (number) => number.age >= SECONDS);
  }
}
