import { seconds } from '../../../../engine/time.ts';
import type { CompanionRules, PlayerRules, QuillRules } from '../player.ts';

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
  leastKnockback: 1,
  knockbackLift: 0.4,
  dropTilt: 0.5,
};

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
  projectileCount: 1,
  volleyCost: 1,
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
  onCourseAngle: 0.01,
  blastDamageShare: 0.5,
  blastRadiusStep: 10,
};

export const COMPANIONS: CompanionRules = {
  shotTicks: seconds(2),
  damage: 10,
  damageBonusShare: 0.5,
  range: 800,
  spacing: 30,
  followShare: 0.12,
  radius: 12,
  staggerTicks: 13,
};
