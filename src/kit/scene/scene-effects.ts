import { FloatingNumbers } from '../effects/floating-numbers.ts';
import { Particles } from '../effects/particles.ts';
import { Shake } from '../effects/shake.ts';
import type { SpriteLayer } from '../picture/sprite-layer.ts';

/** What every scene shows that is not in the state. A game adds whatever else it remembers. */
export class SceneEffects {
  /** Solid bits, for a normal layer. */
  readonly debris: Particles;
  /** Bits of light, for an additive layer. */
  readonly sparks: Particles;
  readonly numbers = new FloatingNumbers();
  readonly shake = new Shake();

  constructor(capacity: { readonly debris: number; readonly sparks: number }) {
    this.debris = new Particles(capacity.debris);
    this.sparks = new Particles(capacity.sparks);
  }

  /** Draws each on the layer given for it, and moves it on in time. */
  protected drawOn(
    debris: SpriteLayer,
    sparks: SpriteLayer,
    numbers: SpriteLayer,
    seconds: number,
  ): void {
    this.debris.draw(debris, seconds);
    this.sparks.draw(sparks, seconds);
    this.numbers.draw(numbers, seconds);
  }
}
