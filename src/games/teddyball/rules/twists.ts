import { degrees } from '../../../engine/maths.ts';
import { seconds } from '../../../engine/time.ts';
import type { Field, Strength, TwistKind } from '../level/level.ts';

/** Each twist comes in spells: calm, a warning, the spell, and calm again. */
export interface SpellRules {
  readonly calmTicks: number;
  readonly ticks: number;
}

export interface TwistRules {
  readonly spells: Readonly<Record<TwistKind, SpellRules>>;
  readonly warningTicks: number;
  /** What a level's strength multiplies the calm by. */
  readonly calmScale: Readonly<Record<Strength, number>>;
  /** After a thaw a ball is held back until keys could have reached it, which is at most this long. */
  readonly thawGraceTicks: number;
  /** What it allows on top, for the player to notice the thaw. */
  readonly thawSpareTicks: number;
  readonly slowTimePace: number;
  /** Time gathers speed again over the end of a spell. */
  readonly slowTimeEaseTicks: number;
  readonly fieldPace: Readonly<Record<Field['pace'], number>>;
  /** How far the ball's light shows hidden parts, and how far during a blackout. */
  readonly lightRadius: number;
  readonly blackoutRadius: number;
  readonly scatterAngle: number;
  readonly surgePace: number;
  readonly rotation: {
    readonly order: readonly TwistKind[];
    readonly turnTicks: number;
    readonly noticeTicks: number;
  };
}

export const TWISTS: TwistRules = {
  spells: {
    freeze: { calmTicks: seconds(7), ticks: seconds(1) },
    'slow-time': { calmTicks: seconds(7), ticks: seconds(3) },
    darkness: { calmTicks: seconds(8), ticks: seconds(3) },
    storm: { calmTicks: seconds(7), ticks: seconds(2.5) },
  },
  warningTicks: seconds(1.25),
  calmScale: { gentle: 1.5, normal: 1, strong: 0.45 },
  thawGraceTicks: 50,
  thawSpareTicks: 10,
  slowTimePace: 0.5,
  slowTimeEaseTicks: 30,
  fieldPace: { slow: 0.5, fast: 1.35 },
  lightRadius: 150,
  blackoutRadius: 100,
  scatterAngle: degrees(25),
  surgePace: 1.25,
  rotation: {
    order: ['freeze', 'slow-time', 'darkness', 'storm'],
    turnTicks: seconds(13),
    noticeTicks: seconds(2.5),
  },
};
