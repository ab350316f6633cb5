import type { Box, Mover, Point } from '../../../engine/collision.ts';
import type { Luck } from '../../../engine/luck.ts';
import type { Sign } from '../../../engine/maths.ts';
import type { CellSize, Shape, Track } from '../level/layout.ts';
import type { Level, PartKind, Piece, PowerUp, Side, TwistKind } from '../level/level.ts';
import type { Attack, BeamLook, Clutch, Force, ShotLook } from '../rules/attacks.ts';
import type { BossRules } from '../rules/bosses.ts';
import type { Difficulty } from '../rules/difficulty.ts';
import type { EnemyKind, EnemyRules } from '../rules/enemies.ts';
import type { Rules } from '../rules/index.ts';
import type { TimedPower } from '../rules/power-ups.ts';
import type { World } from '../rules/worlds.ts';
import type { GameEvent } from './events.ts';
import type { Charm, Rush } from './rush/state.ts';

/** A value for "when it last happened" that is longer ago than any rule looks back. */
export const NEVER = -1_000_000;

interface Paddle extends Mover {
  /** Its health. */
  width: number;
  immuneTicks: number;
  /** The button was down last tick, so that holding it does not serve the next ball. */
  wasPressing: boolean;
}

/** A ball that is not in flight. */
export type Hold =
  /** `angle` is the serving arrow's, from straight up, clockwise. */
  | {
      readonly by: 'paddle';
      /** Rush's second paddle has caught it. */
      readonly isOnMirror: boolean;
      ticksLeft: number;
      offset: number;
      swing: number;
      angle: number;
    }
  | { readonly by: 'scoop'; ticksLeft: number; readonly part: Part }
  | { readonly by: 'ramp'; ticksLeft: number; readonly track: Track };

export interface Ball extends Point {
  readonly id: number;
  previousX: number;
  previousY: number;
  /** A unit vector. */
  headingX: number;
  headingY: number;
  /** As it was in the latest tick, with every boost and slowing. */
  speed: number;
  /** From bumpers and scoops; it eases back to 1. */
  boost: number;
  /** Hits since it was served, which heat it. */
  rally: number;
  /** Since it last hurt something or was nudged. */
  idleTicks: number;
  /** Since it last hurt something or met the paddle. */
  strayTicks: number;
  /** The table's clock when it last left a bumper, and a portal. */
  bumpedAt: number;
  teleportedAt: number;
  hold: Hold | null;
  /** Only in Rush, once a perk has had to do with it. */
  charm: Charm | null;
}

/** Anything that a level puts on the table. All kinds have one layout, which keeps loops fast. */
export interface Part extends Shape {
  readonly id: number;
  readonly kind: PartKind;
  previousX: number;
  previousY: number;
  /** Its place before any motion. */
  readonly homeX: number;
  readonly homeY: number;
  readonly motion: number | null;
  /** What is left of a target's health. */
  hits: number;
  readonly fullHits: number;
  /** A brick's hits before the health bonus. */
  readonly baseHits: number;
  readonly colour: number | null;
  readonly drop: PowerUp | null;
  /** Until it is touched. */
  hidden: boolean;
  readonly zone: number;
  readonly pair: number;
  /** Ticks until a spawner spawns, a lit explosive goes off, or a portal or mouth opens again. */
  timer: number;
  /** The balls in a lock. */
  locked: number;
  /** The enemies that a spawner has let out. */
  spawned: number;
  /** The table's clock when it was last hit or used. */
  touchedAt: number;
  /** A boss made it, so it could be farmed. */
  readonly isBuilt: boolean;
  isGone: boolean;
}

export interface Enemy extends Mover, Box {
  readonly id: number;
  readonly kind: EnemyKind;
  readonly rules: EnemyRules;
  health: number;
  facing: Sign;
  /** Negative while it fades in. */
  age: number;
  /** Where it arrived. */
  readonly homeY: number;
  /** It cannot be hurt, nor hurt. */
  faded: boolean;
  hitAt: number;
}

export interface Drop extends Mover {
  readonly kind: PowerUp;
}

export interface Shot extends Mover {
  readonly look: ShotLook;
}

export interface Beam {
  readonly look: BeamLook;
  readonly x: number;
  readonly width: number;
  readonly drains: number;
  ticksLeft: number;
}

/** A burning stretch of the paddle's line. */
export interface Fire {
  readonly x: number;
  readonly width: number;
  ticksLeft: number;
}

export interface Egg extends Point {
  readonly clutch: Clutch;
  /** Until it hatches. */
  ticksLeft: number;
}

/** What an announced attack will do: a shot's path, a beam's column, or where a thing will appear. */
export interface Mark extends Point {
  readonly from: Point;
  /** What will be built there. */
  readonly piece?: Piece;
}

export interface Windup {
  readonly attack: Attack;
  readonly marks: readonly Mark[];
  ticksLeft: number;
}

export interface Boss extends Shape {
  readonly rules: BossRules;
  previousX: number;
  previousY: number;
  /** An index into its phases. */
  phase: number;
  /** What is left of this phase. */
  hits: number;
  /** How far round its path it is, in turns. */
  stride: number;
  /** Above zero at its entrance and while it changes phase. */
  pauseTicks: number;
  restTicks: number;
  /** Attacks begun in this phase. */
  turn: number;
  windup: Windup | null;
  /** `side` is where a gust blows to. */
  force: { readonly move: Force; readonly side: Sign; ticksLeft: number } | null;
  readonly fires: Fire[];
  readonly eggs: Egg[];
  struckAt: number;
  hitAt: number;
}

export interface Twist {
  kind: TwistKind;
  stage: 'calm' | 'warning' | 'spell';
  /** Of the stage. */
  ticksLeft: number;
  /** In a rotation: until the next twist's turn. */
  turnTicksLeft: number | null;
  /** In a rotation: the twist that has been announced, and how many have been. */
  next: TwistKind | null;
  turnCount: number;
  /** Above zero during and just after a freeze, while balls may be held back. */
  graceTicks: number;
  /** Where the paddle was frozen, or where the frost is going to strike. */
  frozenX: number;
}

export interface Kickback {
  readonly side: Side;
  /** It is ready at zero. */
  hitsToGo: number;
}

/** A circle in which time runs at its own rate. */
interface PlacedField extends Point {
  readonly radius: number;
  readonly rate: number;
}

/** One level or bonus stage in play. Each begins with a new one. */
export interface Table {
  readonly level: Level;
  /** The level's. Levels come in too many layouts for V8 to read one quickly at every tick. */
  readonly goal: Level['goal'];
  readonly fields: readonly PlacedField[];
  readonly world: World;
  readonly difficulty: Difficulty;
  readonly cell: CellSize;
  /** Ticks since the first serve. Until then it stays at zero, and nothing threatens. */
  clock: number;
  isStarted: boolean;
  /** The time that moving parts go by. */
  motionClock: number;
  /** For each of the level's motions, how far fields have put it ahead of that time. */
  motionLeads: readonly number[];
  parts: Part[];
  /** Those of the parts that move. */
  movers: Part[];
  targetsLeft: number;
  /** Those of them that no zone shields. */
  openTargets: number;
  /** Targets of later zones are shielded. */
  zone: number;
  /** The clock when a target or the boss was last hurt. */
  progressAt: number;
  readonly balls: Ball[];
  readonly enemies: Enemy[];
  enemyTicks: number;
  /** How many have come in their own time, and not from a spawner or a boss. */
  arrivals: number;
  readonly drops: Drop[];
  /** The paddle's laser bolts. */
  readonly bolts: Mover[];
  readonly shots: Shot[];
  readonly beams: Beam[];
  boss: Boss | null;
  readonly twist: Twist | null;
  /** Ticks left of each. */
  readonly powers: Record<TimedPower, number>;
  shields: number;
  readonly kickbacks: readonly Kickback[];
  combo: number;
  comboTicks: number;
  ballsLost: number;
  readonly scoreAtStart: number;
  /** Counts down once the level is cleared or the bonus stage's time is up. */
  cheerTicks: number | null;
}

export type HarmCause = 'ball' | 'boss' | 'overtime' | EnemyKind;

/** How the latest cleared level went. Each of the last two facts earns a star, as the clear does. */
export interface Clear {
  readonly level: number;
  readonly ticks: number;
  readonly timeBonus: number;
  readonly keptBall: boolean;
  readonly beatPar: boolean;
}

interface Stats {
  levels: number;
  bricks: number;
  enemies: number;
  ballsLost: number;
  bestCombo: number;
  /** All the paddle width that was taken, whatever was healed. */
  widthLost: number;
  bonusPoints: number;
}

export interface State extends Luck {
  readonly rules: Rules;
  /** The level in play, from 1. A bonus stage counts as the boss level before it. */
  number: number;
  table: Table;
  readonly paddle: Paddle;
  score: number;
  clear: Clear | null;
  /** It stays won during the bonus stage that may follow. */
  won: boolean;
  ending: 'won' | 'one-ball' | HarmCause | null;
  readonly stats: Stats;
  rush: Rush | null;
  nextId: number;
  /** Of the latest tick. */
  events: GameEvent[];
}
