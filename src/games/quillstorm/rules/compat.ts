import type { CommonCompat } from '../../../engine/luck.ts';

/**
 * Every way in which the one simulation behaves differently from one rule set to another. Each
 * switch is optional, and leaving it out gives the first rule sets' behaviour, so that a new switch
 * changes no released set.
 */
export interface Compat extends CommonCompat {
  /** A blast also hurts the enemy that was struck, unless it stopped the quill. */
  readonly blastsHurtStruck?: boolean;
  /** A quill that has bounced can hit again what it pierced. */
  readonly bouncesHitAgain?: boolean;
  /** Bosses fire through their wind-ups, charges and dives. */
  readonly bossesNeverHoldFire?: boolean;
  /** A healer's first heal is ready as it arrives. */
  readonly healersArriveReady?: boolean;
}
