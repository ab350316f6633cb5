/** The ids of every version's enemies. */
export type EnemyKind = 'slime' | 'bat' | 'ghost' | 'miniBoss';

export type MovementId = 'bounce' | 'wave' | 'haunt' | 'stalk';

export interface EnemyRules {
  readonly name: string;
  readonly movement: MovementId;
  /** Its death rocks the table. */
  readonly isHeavy?: boolean;
  readonly health: number;
  readonly points: number;
  /** Paddle width gained by killing it. */
  readonly heal: number;
  /** Paddle width lost when it touches the paddle or escapes below. */
  readonly harm: number;
  readonly firstLevel: number;
  readonly weight: number;
  readonly width: number;
  readonly height: number;
  /** Both speeds are multiplied by the level's enemy pace. */
  readonly speed: number;
  readonly sink: number;
  /** One beat of its movement: a wave of flight, a fading and return, a step and a pause. */
  readonly beatTicks: number;
}

/** By id. A rule set has only its own, and their order decides which a draw picks. */
export type Enemies = Readonly<Partial<Record<EnemyKind, EnemyRules>>>;

export interface EnemyHabits {
  /** An arrival fades in for this long, harmless and out of reach. */
  readonly arrivalTicks: number;
  readonly arrivalHeights: readonly [top: number, bottom: number];
  /** A ball passing through hurts it once, and not every tick. */
  readonly immuneTicks: number;
  readonly batWaveHeight: number;
  /** The last share of a ghost's beat. */
  readonly ghostFadedShare: number;
  /** A wave stays within this share of the table's height, from the top. */
  readonly waveRoomShare: number;
  /** The fastest that a flier climbs or dives, as a multiple of its speed across. */
  readonly waveClimbPace: number;
  /** A stalker moves for this first share of its beat, in which it sinks this many times as fast. */
  readonly strideShare: number;
  readonly strideSinkPace: number;
}

export function enemyOf(enemies: Enemies, kind: EnemyKind): EnemyRules {
  const enemy = enemies[kind];
  if (!enemy) throw new RangeError(`These rules have no enemy ${kind}`);
  return enemy;
}
