/** What the 1982 cabinet adds to the plain game. */

export interface PterodactylRules {
  readonly width: number;
  readonly height: number;
  /** One is summoned when a wave has gone on this long without a death, and then more. */
  readonly stallTicks: number;
  readonly repeatTicks: number;
  readonly maxCount: number;
  readonly warningTicks: number;
  readonly cruiseSpeed: number;
  readonly climbSpeed: number;
  /** It aims this far over the lance, so that standing still does not kill it. */
  readonly aimRise: number;
  /** With a player this near ahead, and about level, it opens its beak and then charges. */
  readonly chargeRange: number;
  readonly chargeBand: number;
  readonly windUpTicks: number;
  readonly windUpSpeed: number;
  readonly chargeTicks: number;
  readonly chargeSpeed: number;
  /** It flies on this long after a charge, before it turns to hunt again. */
  readonly recoverTicks: number;
  /** A lance this near the middle of the open beak kills it. */
  readonly mouthReach: number;
  readonly points: number;
  /** Only this many pay in one wave, so that they cannot be farmed. */
  readonly paidPerWave: number;
  /** It turns round once its prey is this share of `chargeRange` behind. */
  readonly overshootShare: number;
}

export interface TrollRules {
  readonly firstWave: number;
  /** It reaches for feet this near the lava. */
  readonly reach: number;
  /** How long the hand shows before it can close. */
  readonly warningTicks: number;
  /** It then waits this long for a dip: more than a wingbeat of level flight, so one must climb. */
  readonly gropeTicks: number;
  /** Faster than any rider. */
  readonly handSpeed: number;
  /** The hand closes on a rider this near across. */
  readonly gripWidth: number;
  /** In its grip, these replace gravity, the top falling speed and the flap. */
  readonly pull: number;
  readonly maxSink: number;
  readonly flapPower: number;
  /** Feet this far above the lava break free. There must be room for it under every shelf. */
  readonly escapeHeight: number;
  readonly restTicks: number;
}

export type SpecialWave = 'survival' | 'team' | 'gladiator' | 'egg' | 'pterodactyl';

export interface SpecialWaveRules {
  /** Each comes again every `period` waves. A team wave is a survival wave for a lone player. */
  readonly firstWaves: Readonly<Partial<Record<Exclude<SpecialWave, 'survival'>, number>>>;
  readonly period: number;
  /** For surviving, for keeping the peace, or for being the first gladiator to strike. */
  readonly bonus: number;
  /** In an egg wave, each egg takes this much longer to hatch than the one before. */
  readonly eggStaggerTicks: number;
  /** The room that an egg wave gives each egg along a ledge. */
  readonly nestWidth: number;
}

export interface ExtraRules {
  readonly bridgesBurnInWave: number;
  readonly firstCrumblingWave: number;
  /** How long a burning or crumbling ledge still bears weight. */
  readonly collapseTicks: number;
  readonly pterodactyl: PterodactylRules;
  readonly troll: TrollRules;
  readonly specialWaves: SpecialWaveRules;
}
