/** 1 + steps × linear + steps² × quadratic, up to a cap. */
export interface Curve {
  readonly linear: number;
  readonly quadratic: number;
  readonly cap: number;
}

export interface WaveRules {
  /** The swarm follows this wave. */
  readonly lastWave: number;
  readonly firstCount: number;
  readonly countGrowth: number;
  readonly maxCount: number;

  /** Pacing and scaling move on by one step every so many waves. */
  readonly wavesPerStep: number;
  readonly startIntervalMs: number;
  readonly startIntervalStepMs: number;
  readonly lowestStartIntervalMs: number;
  readonly endIntervalMs: number;
  readonly health: Curve;
  readonly damage: Curve;
  readonly speed: Curve;

  readonly bossEvery: number;
  readonly bossHealthPerTier: number;
  /** From here both bosses come, with one minion for each boss wave so far. */
  readonly bothBossesFrom: number;

  /** The calm before a wave's first arrival is announced. */
  readonly introTicks: number;
  readonly arrivalTicks: number;
  /** Nothing ever arrives nearer to the player than this. */
  readonly arrivalDistance: number;
  /** A spot is marked this far off, so that it rarely has to be moved. */
  readonly markDistance: number;
  /** When so many spots are all too near, the far side of the arena is marked. */
  readonly spotTryCount: number;
  /** Fliers arrive between these heights, clear of the HUD. */
  readonly skyTop: number;
  readonly skyBottom: number;
  /** The least time between the last kill and the cards. */
  readonly clearTicks: number;
  readonly clearHeal: number;
}

export interface SwarmRules {
  readonly tierTicks: number;
  /** The bonus is tier × linear + tier × (tier − 1) × quadratic. */
  readonly linearBonus: number;
  readonly quadraticBonus: number;
  readonly firstIntervalMs: number;
  readonly intervalStepMs: number;
  readonly lowestIntervalMs: number;
  /**
   * Past this tier an enemy arrives invulnerable, for longer with each tier. Cards without stack
   * limits need that: with prosperity, chests raise a build faster than the bonus raises health.
   */
  readonly lastUnwardedTier: number;
  readonly wardTicksPerTier: number;
  /** From then on, too, no more are sent while this many are in the arena. */
  readonly mostWardedEnemies: number;
  /** Offers wait this long after the last, and then come together. A lucky build earns several a second. */
  readonly offerRestTicks: number;
}
