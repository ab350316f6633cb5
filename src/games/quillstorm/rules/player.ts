import { seconds } from '../../../engine/time.ts';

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
}

export const PLAYER: PlayerRules = {
  width: 40,
  height: 50,
  speed: 300,
  airControl: 0.8,
  jumpSpeed: 580,
  ledgeGraceTicks: seconds(0.1),
  jumpBufferTicks: seconds(0.1),
  earlyReleaseShare: 0.55,
  maxHealth: 100,
  lowestMaxHealth: 10,
  invincibleTicks: seconds(1),
  shieldBreakTicks: seconds(0.5),
  knockbackDecay: 0.9,
};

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
  readonly speed: number;
  readonly damage: number;
  /** Stacked penalties never take damage below this share of the base. */
  readonly lowestDamageShare: number;
  readonly lifeTicks: number;
  readonly length: number;
  readonly thickness: number;
  /** Radians between the quills of a volley. */
  readonly fanAngle: number;
  readonly critDamage: number;
  readonly homingRange: number;
  /** Radians a second at 100% homing. */
  readonly homingTurnRate: number;
  readonly blastDamageShare: number;
  /** Added to the largest blast radius for each further blast upgrade. */
  readonly blastRadiusStep: number;
}

export const QUILLS: QuillRules = {
  max: 30,
  states: [
    { id: 'full', fromPercent: 70, speed: 1, damage: 1, damageTaken: 1, regen: 1 },
    { id: 'patchy', fromPercent: 40, speed: 1, damage: 1, damageTaken: 1, regen: 1 },
    { id: 'sparse', fromPercent: 3, speed: 1.1, damage: 0.85, damageTaken: 1, regen: 1 },
    { id: 'naked', fromPercent: 0, speed: 1.25, damage: 0, damageTaken: 2, regen: 3 },
  ],
  regenPerSecond: 1,
  regenDelayTicks: seconds(0.8),
  volleysPerSecond: 3,
  speed: 800,
  damage: 10,
  lowestDamageShare: 0.1,
  lifeTicks: seconds(3),
  length: 20,
  thickness: 6,
  fanAngle: 0.15,
  critDamage: 2,
  homingRange: 300,
  homingTurnRate: 9,
  blastDamageShare: 0.5,
  blastRadiusStep: 10,
};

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
}

export const COMPANIONS: CompanionRules = {
  shotTicks: seconds(2),
  damage: 10,
  damageBonusShare: 0.5,
  range: 800,
  spacing: 30,
  followShare: 0.12,
};
