import { FlashGate } from '../../../../kit/effects/flash-gate.ts';
import { FloatingNumbers } from '../../../../kit/effects/floating-numbers.ts';
import { Particles } from '../../../../kit/effects/particles.ts';
import { SceneEffects } from '../../../../kit/scene/scene-effects.ts';
import type { State } from '../../sim/state.ts';
import { Alarms } from './alarms.ts';
import { Crowding } from './crowding.ts';
import type { Painting } from './painting.ts';
import { Totals } from './totals.ts';

export const LONG_AGO = -1000;

/** The ticks at which things last happened to the porcupine, for its squash and recoil. */
export interface Moments {
  landedAt: number;
  firedAt: number;
  hurtAt: number;
  /** By any blow, even one that a shield took. */
  struckAt: number;
}

/** Safe because of a blow, and not by a roll or a power. */
export function isReeling({ player, clock, rules }: State, { struckAt }: Moments): boolean {
  return player.invincibleTicks > 0 && clock - struckAt <= rules.player.invincibleTicks;
}

/**
 * All that the scene remembers of a run. What the player's attacks throw up is kept apart from the
 * common `debris`, `sparks` and `numbers`, since it lies behind the foes and dims as it multiplies.
 */
export class Effects extends SceneEffects {
  /** Few, since each can be as large as the screen. */
  readonly blasts = new Particles(10);
  readonly ownDebris = new Particles(70);
  readonly ownSparks = new Particles(70);
  readonly damage = new Totals(56);
  readonly points = new Totals(84);
  readonly gathered = new Totals(80);
  readonly ownNumbers = new FloatingNumbers();

  readonly crowding = new Crowding();
  readonly flashes = new FlashGate();
  readonly alarms = new Alarms();
  readonly moments: Moments = {
    landedAt: LONG_AGO,
    firedAt: LONG_AGO,
    hurtAt: LONG_AGO,
    struckAt: LONG_AGO,
  };

  constructor() {
    super({ debris: 110, sparks: 110 });
  }

  drawBehindFoes({ actors, glows, seconds, ownAlpha }: Painting): void {
    this.blasts.draw(glows, seconds, ownAlpha);
    this.ownDebris.draw(actors, seconds, ownAlpha);
    this.ownNumbers.draw(actors, seconds, Math.sqrt(ownAlpha));
  }

  drawOverFoes({ actors, lights, overlay, seconds, ownAlpha }: Painting): void {
    this.ownSparks.draw(lights, seconds, ownAlpha);
    this.drawOn(actors, lights, overlay, seconds);
  }
}
