import type { Box, Mover } from '../../../../engine/collision.ts';
import type { Sign } from '../../../../engine/maths.ts';
import type { MenaceRow } from '../../rules/menaces.ts';
import type { ModifierId } from '../../rules/threats.ts';
import type { Harm } from '../state.ts';

/** It waits in its place through its warning. Then it hurts, and moves if it has a speed. */
export interface Menace extends Mover, Box {
  readonly row: MenaceRow;
  readonly harm: Harm;
  readonly damage: number;
  readonly stripsShields: boolean;
  /** An enemy whose death or freezing during the warning calls it off, or 0. */
  readonly casterId: number;
  /** What is left of each. */
  warningTicks: number;
  lifeTicks: number;
}

export interface ElitePlan {
  /** Its place among the wave's arrivals. */
  readonly turn: number;
  readonly modifiers: readonly ModifierId[];
}

export interface Elite {
  readonly modifiers: readonly ModifierId[];
  /** The ticks for which it has been free to act, by which its habits are timed. */
  ticks: number;
  mended: number;
}

export interface Gust {
  readonly side: Sign;
  /** Since it was announced. */
  ticks: number;
}

export interface RottenBranch {
  /** Its index among the arena's surfaces. */
  readonly surface: number;
  /** Since it began to crack. */
  ticks: number;
}
