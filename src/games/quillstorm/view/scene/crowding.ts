import { clamp } from '../../../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../../../engine/time.ts';
import type { State } from '../../sim/state.ts';

/** So many quills in the air, and hits a second, are shown at full strength. */
const QUIET_OUTPUT = 18;
const FAINTEST = 0.28;
/** A fight starts to count as a crowd at the first number of things, and is one at the second. */
const FEW_THINGS = 14;
const MANY_THINGS = 40;
const QUILLS_PER_THING = 4;
/** The share of the way that a measure goes in a second, so that nothing flickers. */
const EASING = 3;

/** How busy the picture is. As it fills, what is the player's own steps back. */
export class Crowding {
  /** For the player's quills, blasts and sparks. */
  ownAlpha = 1;
  /** From 0, for a few foes, to 1. */
  throng = 0;
  private hitsPerSecond = 0;
  private hasBegun = false;

  /** Called once a tick. */
  countHits({ events }: State): void {
    this.hitsPerSecond *= 1 - 1 / TICKS_PER_SECOND;
    for (const { type } of events) if (type === 'hit') this.hitsPerSecond++;
  }

  advance({ quills, enemies, shots }: State, seconds: number): void {
    const output = quills.length + this.hitsPerSecond / 2;
    const ownAlpha = clamp(Math.sqrt(QUIET_OUTPUT / output), FAINTEST, 1);
    const things = enemies.length + shots.length + quills.length / QUILLS_PER_THING;
    const throng = clamp((things - FEW_THINGS) / (MANY_THINGS - FEW_THINGS), 0, 1);

    // A run that is continued opens paused, and must look right at once.
    const share = this.hasBegun ? Math.min(1, EASING * seconds) : 1;
    this.hasBegun = true;
    this.ownAlpha += (ownAlpha - this.ownAlpha) * share;
    this.throng += (throng - this.throng) * share;
  }
}
