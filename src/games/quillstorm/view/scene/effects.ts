import type { Point } from '../../../../engine/collision.ts';
import { FlashGate } from '../../../../kit/effects/flash-gate.ts';
import { FloatingNumbers } from '../../../../kit/effects/floating-numbers.ts';
import { Particles } from '../../../../kit/effects/particles.ts';
import { Shake } from '../../../../kit/effects/shake.ts';
import type { Moments } from './draw-player.ts';
import type { Layers } from './painting.ts';

const LONG_AGO = -1000;

/** Everything on screen that is not in the state. Each run starts with a new one. */
export class Effects {
  readonly debris = new Particles(150);
  readonly sparks = new Particles(150);
  /** Few, since each can be as large as the screen. */
  readonly blasts = new Particles(10);
  readonly numbers = new FloatingNumbers();
  readonly flashes = new FlashGate();
  readonly shake = new Shake();
  readonly moments: Moments = { landedAt: LONG_AGO, firedAt: LONG_AGO, hurtAt: LONG_AGO };

  /** Moves on in time, and gives the camera's offset. */
  draw({ actors, lights, overlay }: Layers, seconds: number): Point {
    this.debris.draw(actors, seconds);
    this.blasts.draw(lights, seconds);
    this.sparks.draw(lights, seconds);
    this.numbers.draw(overlay, seconds);
    return this.shake.advance(seconds);
  }
}
