import { FlashGate } from '../../../../kit/effects/flash-gate.ts';
import { Particles } from '../../../../kit/effects/particles.ts';
import { SceneEffects } from '../../../../kit/scene/scene-effects.ts';
import { Alarms } from './alarms.ts';
import type { Painting } from './painting.ts';

const LONG_AGO = -1000;

/** The ticks at which things last happened to the porcupine, for its squash and recoil. */
export interface Moments {
  landedAt: number;
  firedAt: number;
  hurtAt: number;
}

/** All that the scene remembers of a run. */
export class Effects extends SceneEffects {
  /** Few, since each can be as large as the screen. */
  readonly blasts = new Particles(10);
  readonly flashes = new FlashGate();
  readonly alarms = new Alarms();
  readonly moments: Moments = { landedAt: LONG_AGO, firedAt: LONG_AGO, hurtAt: LONG_AGO };

  constructor() {
    super({ debris: 150, sparks: 150 });
  }

  draw({ actors, lights, overlay, seconds }: Painting): void {
    this.blasts.draw(lights, seconds);
    this.drawOn(actors, lights, overlay, seconds);
  }
}
