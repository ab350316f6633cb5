import { clamp } from '../../engine/maths.ts';
import type { Cutout } from './texture.ts';

export const UNTINTED = 0xffffff;

/** Where and how one drawing is shown. Its methods chain. */
export class Stamp {
  cutout: Cutout;
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  /** Of the angle that it is turned by. */
  cos = 1;
  sin = 0;
  /** 0xRRGGBB. */
  tint: number = UNTINTED;
  alpha = 1;

  constructor(cutout: Cutout) {
    this.cutout = cutout;
  }

  moved(x: number, y: number): this {
    this.x = x;
    this.y = y;
    return this;
  }

  scaled(x: number, y: number = x): this {
    this.scaleX = x;
    this.scaleY = y;
    return this;
  }

  turned(radians: number): this {
    return radians === 0 ? this.pointed(1, 0) : this.pointed(Math.cos(radians), Math.sin(radians));
  }

  /** Along a direction of length 1, which spares a crowd that knows it the trigonometry. */
  pointed(x: number, y: number): this {
    this.cos = x;
    this.sin = y;
    return this;
  }

  /** `rgb` is 0xRRGGBB. */
  tinted(rgb: number, alpha = 1): this {
    this.tint = rgb;
    this.alpha = clamp(alpha, 0, 1);
    return this;
  }

  faded(alpha: number): this {
    return this.tinted(UNTINTED, alpha);
  }
}
