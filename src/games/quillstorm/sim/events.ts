import type { AnyEventIn, EventIn, Placed, PlainTypeIn } from '../../../engine/events.ts';
import type { EnemyKind } from '../rules/enemies.ts';
import type { DropKind } from '../rules/loot.ts';
import type { EnemyAction } from './state.ts';

/** What each event tells, besides its type and place. */
interface Details {
  jumped: unknown;
  landed: { speed: number };
  fired: { angle: number };
  dryFired: unknown;
  companionFired: unknown;
  hurt: { amount: number; knockedBack: boolean };
  shieldBroke: unknown;
  healed: { amount: number };
  died: unknown;

  hit: { amount: number; crit: boolean; kind: EnemyKind };
  blocked: unknown;
  bounced: unknown;
  missed: unknown;
  blast: { radius: number };
  killed: { kind: EnemyKind; points: number };

  marked: unknown;
  arrived: { kind: EnemyKind };
  enemyActed: { kind: EnemyKind; action: EnemyAction };
  enemyFired: { kind: EnemyKind };
  enemyLanded: { kind: EnemyKind };
  enemyHealed: { amount: number };
  surfaced: { radius: number };
  bossEnraged: { kind: EnemyKind };

  chestDropped: unknown;
  collected: { kind: DropKind; amount: number };
  levelledUp: unknown;
  offered: unknown;
  chose: unknown;
  waveStarted: unknown;
  waveCleared: unknown;
  tierRose: { tier: number };
}

export type EventType = keyof Details;

export type EventOf<Type extends EventType> = EventIn<Details, Type>;

export type GameEvent = AnyEventIn<Details>;

export function emit(
  state: { events: GameEvent[] },
  type: PlainTypeIn<Details>,
  { x, y }: Placed,
): void {
  state.events.push({ type, x, y });
}
