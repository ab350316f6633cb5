import type { AnyEventIn, EventIn, Placed, PlainTypeIn } from '../../../engine/events.ts';
import type { EnemyKind } from '../rules/enemies.ts';
import type { DropKind } from '../rules/loot.ts';
import type { MenaceId } from '../rules/menaces.ts';
import type { PowerId } from '../rules/powers.ts';
import type { Credit } from './ledger.ts';
import type { EnemyAction } from './state.ts';

export type ScoreBonus = 'flawless' | 'speed' | 'summit';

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

  hit: { amount: number; crit: boolean; kind: EnemyKind; enemyId: number; credit: Credit };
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
  /** It had no card left to show. */
  offerPaid: { points: number };

  /* Ascent's. */
  curledUp: unknown;
  fullyDrawn: unknown;
  flapped: unknown;
  dazed: unknown;
  /** `radius` is how far it reached, or 0. */
  powerUsed: { power: PowerId; radius: number };
  /** Lightning, or a companion, went from here to there. */
  leapt: { power: PowerId; to: Placed };
  /** Something that flew home. */
  caught: unknown;

  menaceMarked: { menace: MenaceId };
  menaceBegan: { menace: MenaceId; width: number };
  menaceEnded: { menace: MenaceId; width: number };
  gustMarked: unknown;
  branchRegrew: { width: number };
  eliteArrived: unknown;
  /** A mirror sent a quill back. */
  reflected: unknown;
  /** A lure took a quill. */
  swallowed: unknown;
  /** A summoned enemy went with its summoner. */
  dismissed: { kind: EnemyKind };

  rerolled: unknown;
  banished: unknown;
  skipped: unknown;
  evolved: { id: string };
  bonusPaid: { bonus: ScoreBonus; points: number };
  forked: unknown;
  forkTaken: unknown;
  won: unknown;
}

export type EventType = keyof Details;

export type EventOf<Type extends EventType> = EventIn<Details, Type>;

export type GameEvent = AnyEventIn<Details>;

export function emit(
  state: { events: GameEvent[] },
  type: PlainTypeIn<Details>,
  { x, y }: Placed,
): void {
  // The compiler gives up matching a union of more than 25 types to its members.
  state.events.push({ type, x, y } as GameEvent);
}
