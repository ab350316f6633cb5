/** Speeds are px/s and durations are ticks, here and in every other table. */
export interface PlayerRules {
  readonly width: number;
  readonly height: number;
  readonly speed: number;
  readonly airControl: number;
  readonly jumpSpeed: number;
  /** A jump still works this long after leaving a ledge. */
  readonly ledgeGraceTicks: number;
  /** A jump pressed this long before landing still counts. */
  readonly jumpBufferTicks: number;
  /** The share of upward speed that is kept when jump is let go early. */
  readonly earlyReleaseShare: number;
  readonly maxHealth: number;
  readonly lowestMaxHealth: number;
  readonly invincibleTicks: number;
  readonly shieldBreakTicks: number;
  /** The share of a knockback that is left after each tick. */
  readonly knockbackDecay: number;
  /** A knockback slower than this is over. */
  readonly leastKnockback: number;
  /** A knockback also lifts the player, by this share of its speed. */
  readonly knockbackLift: number;
  /** How far down a stick must be pushed to drop through a platform. */
  readonly dropTilt: number;
}

export type QuillStateId = 'full' | 'patchy' | 'sparse' | 'naked';

export interface QuillState {
  readonly id: QuillStateId;
  /** The least share of quills, in percent, that gives this state. */
  readonly fromPercent: number;
  readonly speed: number;
  /** At 0 the porcupine cannot shoot. */
  readonly damage: number;
  readonly damageTaken: number;
  readonly regen: number;
}

export interface QuillRules {
  readonly max: number;
  /** Fullest first. */
  readonly states: readonly QuillState[];
  readonly regenPerSecond: number;
  readonly regenDelayTicks: number;
  readonly volleysPerSecond: number;
  /** The quills that fly in a volley, before upgrades. */
  readonly projectileCount: number;
  /** The quills that a volley takes from the coat, however many fly. */
  readonly volleyCost: number;
  /** Added to that for each quill after the first. */
  readonly extraQuillCost?: number;
  readonly speed: number;
  readonly damage: number;
  /** Stacked penalties never take damage below this share of the base. */
  readonly lowestDamageShare: number;
  /** Nor fire rate, in a set whose cards could. */
  readonly lowestFireRateShare?: number;
  readonly lifeTicks: number;
  readonly length: number;
  readonly thickness: number;
  /** Radians between the quills of a volley. */
  readonly fanAngle: number;
  readonly critDamage: number;
  readonly homingRange: number;
  /** Radians a second at 100% homing. */
  readonly homingTurnRate: number;
  /** Radians off its target within which a homing quill does not bother to turn. */
  readonly onCourseAngle: number;
  readonly blastDamageShare: number;
  /** Added to the largest blast radius for each further blast upgrade. */
  readonly blastRadiusStep: number;
}

export interface CompanionRules {
  readonly shotTicks: number;
  readonly damage: number;
  /** How much of the player's damage bonus applies. */
  readonly damageBonusShare: number;
  readonly range: number;
  /** The gap between companions in the formation. */
  readonly spacing: number;
  /** The share of the way to its place that a companion covers each tick. */
  readonly followShare: number;
  /** How far its middle stays from the ground and the walls. */
  readonly radius: number;
  /** Newcomers' first shots are spread out, so that a pack does not fire as one. */
  readonly staggerTicks: number;
}

/** The toughness assist. */
export interface ToughRules {
  /** Of each blow's damage. */
  readonly damageShare: number;
}
