/** What keeps a bot from playing like a machine. The figures are estimates, not measurements. */
export interface HumanLimits {
  /** From something showing on screen to a key answering it, on average. */
  readonly reactionMs: number;
  /** The standard deviation of when a key lands. */
  readonly timingErrorMs: number;
  readonly pressesPerSecond: number;
  /** The standard deviation of the aim. */
  readonly aimErrorDegrees: number;
}

export type HumanSkill = 'novice' | 'average' | 'expert';

/** `mindless` is the game's simplest script, which shows what a player gets for nothing. */
export type Skill = 'mindless' | HumanSkill;

export const SKILLS: Readonly<Record<HumanSkill, HumanLimits>> = {
  novice: { reactionMs: 400, timingErrorMs: 70, pressesPerSecond: 5, aimErrorDegrees: 10 },
  average: { reactionMs: 290, timingErrorMs: 45, pressesPerSecond: 8, aimErrorDegrees: 5 },
  expert: { reactionMs: 200, timingErrorMs: 25, pressesPerSecond: 10, aimErrorDegrees: 2 },
};

export const ALL_SKILLS: readonly Skill[] = ['mindless', 'novice', 'average', 'expert'];

/** A script imitates nobody, so it has no limits. */
export type BotLimits = HumanLimits | 'mindless';

export function limitsOf(skill: Skill): BotLimits {
  return skill === 'mindless' ? skill : SKILLS[skill];
}

/**
 * The part of the reaction time that passes between deciding and pressing. It is two deviations
 * long, so that a press can be early as well as late. The rest delays what the bot sees.
 */
export function handLagMs(limits: HumanLimits): number {
  return Math.min(limits.reactionMs, 2 * limits.timingErrorMs);
}
