import type { AnyEventIn, EventIn, Placed, PlainTypeIn } from '../../../engine/events.ts';
import type { PowerUp, TwistKind } from '../level/level.ts';
import type { Attack } from '../rules/attacks.ts';
import type { EnemyKind } from '../rules/enemies.ts';
import type { TimedPower } from '../rules/power-ups.ts';
import type { RushDetails } from './rush/events.ts';
import type { Clear, HarmCause, Part } from './state.ts';

interface Paid {
  points: number;
}

/** What each event tells, besides its type and place. A part is a copy, as it was at that moment. */
interface Details extends RushDetails {
  served: unknown;
  paddleBounced: unknown;
  /** Off a rail or the ceiling. */
  wallBounced: unknown;
  caught: unknown;
  ballLost: { wasLast: boolean };
  heated: { heat: number };
  nudged: unknown;
  /** Stuck for good, it vanished from here to be served again. */
  recalled: unknown;
  /** By a floor shield. */
  saved: unknown;

  /** A brick or a spawner. If it broke, the part has already left the table. */
  partHit: Paid & { part: Part; broke: boolean; combo: number };
  steelHit: unknown;
  /** By a zone's shield or a boss's guard. */
  blocked: unknown;
  exploded: unknown;
  revealed: { part: Part };
  built: { part: Part };
  bumped: Paid;
  /** Placed at the way out. */
  teleported: { from: Placed; pair: number };
  rampEntered: Paid;
  scooped: Paid;
  scoopFired: unknown;
  kickedBack: unknown;
  kickbackCharged: unknown;
  ballLocked: Paid & { count: number };
  locksFreed: unknown;

  enemyArrived: { kind: EnemyKind };
  enemyHit: { kind: EnemyKind };
  enemyKilled: Paid & { kind: EnemyKind };
  /** It reached the paddle or the drain, and is gone. */
  enemyEscaped: { kind: EnemyKind };

  hurt: { amount: number; cause: HarmCause | 'shrink' };
  healed: { amount: number };
  laserFired: unknown;
  boltSpent: unknown;
  dropReleased: { kind: PowerUp };
  collected: { kind: PowerUp };
  powerEnded: { kind: TimedPower };

  spellWarned: { kind: TwistKind };
  spellBegan: { kind: TwistKind };
  spellEnded: { kind: TwistKind };
  /** Placed on the stretch that it struck. */
  frostMissed: unknown;
  twistAnnounced: { kind: TwistKind };
  twistChanged: { kind: TwistKind };

  bossWoundUp: { attack: Attack };
  /** Placed where the boss was before the attack. */
  bossStruck: { attack: Attack };
  bossHit: Paid & { isWeakness: boolean };
  bossPhased: { phase: number };
  bossDefeated: Paid;
  shotSpent: unknown;
  eggSmashed: Paid;
  eggHatched: unknown;

  /** `state.table` is a new one: the next level, a bonus stage, or a flawless level again. */
  tableSet: { isRestart: boolean };
  zoneTaken: { zone: number };
  cleared: { clear: Clear };
  countedDown: { secondsLeft: number };
  bonusEnded: Paid;
  lost: unknown;
}

export type EventType = keyof Details;

/** Those of every mode. */
export type CommonEventType = Exclude<EventType, keyof RushDetails>;

export type EventOf<Type extends EventType> = EventIn<Details, Type>;

export type GameEvent = AnyEventIn<Details>;

interface Log {
  readonly events: GameEvent[];
}

export function emit(state: Log, type: PlainTypeIn<Details>, { x, y }: Placed): void {
  state.events.push({ type, x, y });
}

export function report<Type extends EventType>(
  state: Log,
  type: Type,
  { x, y }: Placed,
  details: Details[Type] & object,
): void {
  state.events.push({ type, x, y, ...details } as GameEvent);
}
