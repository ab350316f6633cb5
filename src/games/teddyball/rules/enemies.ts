export type EnemyKind = 'slime' | 'bat' | 'ghost' | 'miniBoss';

export interface EnemyRules {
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

export const ENEMIES: Readonly<Record<EnemyKind, EnemyRules>> = {
  slime: {
    health: 1,
    points: 50,
    heal: 5,
    harm: 5,
    firstLevel: 1,
    weight: 4,
    width: 40,
    height: 26,
    speed: 0.9,
    sink: 0.13,
    beatTicks: 40,
  },
  bat: {
    health: 2,
    points: 100,
    heal: 8,
    harm: 8,
    firstLevel: 20,
    weight: 3,
    width: 44,
    height: 26,
    speed: 1.2,
    sink: 0,
    beatTicks: 220,
  },
  ghost: {
    health: 3,
    points: 200,
    heal: 12,
    harm: 10,
    firstLevel: 40,
    weight: 2,
    width: 36,
    height: 36,
    speed: 0.55,
    sink: 0.07,
    beatTicks: 240,
  },
  miniBoss: {
    health: 5,
    points: 500,
    heal: 20,
    harm: 15,
    firstLevel: 70,
    weight: 1,
    width: 60,
    height: 46,
    speed: 0.5,
    sink: 0.08,
    beatTicks: 120,
  },
};

export interface EnemyHabits {
  /** An arrival fades in for this long, harmless and out of reach. */
  readonly arrivalTicks: number;
  readonly arrivalHeights: readonly [top: number, bottom: number];
  /** A ball passing through hurts it once, and not every tick. */
  readonly immuneTicks: number;
  readonly batWaveHeight: number;
  /** The last share of a ghost's beat. */
  readonly ghostFadedShare: number;
}

export const HABITS: EnemyHabits = {
  arrivalTicks: 45,
  arrivalHeights: [70, 150],
  immuneTicks: 15,
  batWaveHeight: 55,
  ghostFadedShare: 0.35,
};
