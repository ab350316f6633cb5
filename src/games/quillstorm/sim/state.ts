import type { Box, Mover, Point } from '../../../engine/collision.ts';
import type { Luck } from '../../../engine/luck.ts';
import type { Sign } from '../../../engine/maths.ts';
import type { HazardId } from '../rules/ascent.ts';
import type { EnemyKind, EnemyRow } from '../rules/enemies.ts';
import type { Rules } from '../rules/index.ts';
import type { DropKind, DropRow } from '../rules/loot.ts';
import type { MenaceId } from '../rules/menaces.ts';
import type { MissileRow, Powers } from '../rules/powers.ts';
import type { StatId, Upgrade } from '../rules/upgrades.ts';
import type { ArenaId, ArenaLayout, Surface } from '../rules/world.ts';
import type { Ascent } from './ascent/state.ts';
import type { GameEvent } from './events.ts';
import type { Credit, Ledger } from './ledger.ts';
import type { Elite, ElitePlan, Menace } from './threats/state.ts';

export interface Body extends Mover, Box {
  /** The index of the surface that it stands on, or `AIRBORNE`. */
  surface: number;
}

export interface Player extends Body {
  /** Where it stands or last stood, which is where walkers head for. */
  lastSurface: number;
  aim: number;
  health: number;
  quills: number;
  shields: number;
  invincibleTicks: number;
  regenDelayTicks: number;
  reloadTicks: number;
  ledgeGraceTicks: number;
  jumpBufferTicks: number;
  /** Rising from a jump that letting go would cut short. */
  jumping: boolean;
  knockback: number;
  /** The speed at which it landed in this tick, or 0. */
  landingSpeed: number;
  /** Last tick's buttons, to tell a press from a hold. */
  previousButtons: number;
}

export type EnemyAction =
  | 'move'
  | 'enter'
  | 'windUp'
  | 'flank'
  | 'dive'
  | 'recover'
  | 'roll'
  | 'charge'
  | 'burrowed'
  | 'warning'
  | 'cast'
  | 'mirror'
  | 'lurk'
  | 'drop'
  | 'lure'
  | 'leap';

export interface Enemy<Row extends EnemyRow = EnemyRow> extends Body {
  readonly id: number;
  readonly kind: EnemyKind;
  readonly row: Row;
  /** Its row's. Rows have too many layouts for V8 to read them quickly for every pair in a crowd. */
  readonly isBoss: boolean;
  /** Its own, after scaling. */
  readonly maxHealth: number;
  /** Set at its arrival, and applied to all its attacks and movements. Only a chill changes one. */
  readonly damageScale: number;
  speedScale: number;
  /** What it pays and leaves when it dies. */
  points: number;
  loot: 'usual' | 'chest' | 'none';
  health: number;
  facing: Sign;
  action: EnemyAction;
  /** Ticks since `action` began. */
  actionTicks: number;
  /** Until its special move: a dive, roll, charge or heal. */
  specialTicks: number;
  reloadTicks: number;
  jumpRestTicks: number;
  /** How long a shellback has been turning round. */
  turnTicks: number;
  /** The way that it strafes or patrols. */
  side: Sign;
  /** Where its current move is headed. */
  target: Point;
  /** The ally that a healer is healing. */
  patientId: number;
  /** An index into a boss's phases. */
  phase: number;
  invulnerableTicks: number;
  lastHitAt: number;

  /** Damage that it has yet to take. */
  poison: number;
  poisonCredit: Credit;
  chillTicks: number;
  /** Its `speedScale` before the chill. */
  warmSpeedScale: number;
  /** Frozen, it neither moves nor hurts. */
  frozenTicks: number;
  prickedAt: number;

  elite: Elite | null;
  /** The enemy that called it, and with which it dies, or 0. */
  summonerId: number;
  /** The share of a blow that it takes, which is less beside a warding elite. */
  exposure: number;
  /** An index into a boss's tricks: the one that it plays, or played last. */
  trick: number;
  /** Since its last trick. */
  restedTicks: number;
  /** Quills that its lure has taken. */
  swallowed: number;
}

export interface Quill extends Mover {
  /** The player's gets every upgrade, a companion's none, and a power's only poison and chill. */
  readonly owner: 'player' | 'companion' | 'power';
  readonly damage: number;
  speed: number;
  readonly size: number;
  angle: number;
  /** It is gone at 0. */
  lifeTicks: number;
  pierces: number;
  bounces: number;
  /** Enemies that it has gone through, and does not hit again. */
  readonly struckIds: number[];
  /** What a power's is. */
  readonly missile: MissileRow | null;
  /** What its next hit is entered under. */
  credit: Credit;
  /** What a power multiplied its damage by: the last quills, or a companion's mimicry. */
  boost: number;
  /** The first of a volley carries the quills that it cost. */
  refund: number;
  /** The enemy in which it sticks as its flight ends, or 0. */
  hostId: number;
}

/** An enemy's projectile. */
interface Shot extends Mover {
  readonly shooter: EnemyKind;
  readonly damage: number;
  spent: boolean;
}

export interface Companion extends Mover {
  reloadTicks: number;
  facing: Sign;
  /** Dazed, it only follows. */
  dazedTicks: number;
  pounceTicks: number;
}

export interface Drop extends Body {
  readonly kind: DropKind;
  readonly row: DropRow;
  /** XP or quills. */
  readonly amount: number;
  age: number;
  /** Once pulled toward the player, it stays so and no longer ages. */
  pulled: boolean;
  collected: boolean;
}

/** An enemy that is announced but not yet there. */
export interface Arrival extends Point {
  readonly kind: EnemyKind;
  /** Its place among the wave's arrivals, from 0. */
  readonly turn: number;
  /** How often its mark has been moved. */
  readonly moves: number;
  readonly summonerId: number;
  ticksLeft: number;
}

/** A jump to a higher surface, which works from anywhere between `left` and `right`. */
export interface Climb {
  readonly surface: number;
  readonly left: number;
  readonly right: number;
}

export interface Arena {
  readonly id: ArenaId;
  /** The floor, then the platforms. */
  readonly surfaces: readonly Surface[];
  /** As it was built. In `surfaces`, a platform that has crumbled lies far beneath the floor. */
  readonly layout: ArenaLayout;
  /** `climbs[from][to]`: the first jumps of all upward routes between two surfaces. */
  readonly climbs: readonly (readonly (readonly Climb[])[])[];
}

export interface Wave {
  /** The swarm has the number after the last wave's. */
  readonly number: number;
  readonly size: number;
  /** Those still to be announced, in order. */
  readonly waiting: EnemyKind[];
  /** `clearing` gathers the drops; `done` waits for the cards to be picked. */
  stage: 'fighting' | 'clearing' | 'done';
  /** Ticks since `stage` began. */
  ticks: number;
  nextArrivalTicks: number;
  /** The next arrival's. In a full swarm a turn passes with none. */
  nextTurn: number;
  readonly elites: readonly ElitePlan[];
  elitesKilled: number;
}

export type OfferSource = 'wave' | 'level' | 'chest' | 'boss';

export interface Offer {
  readonly source: OfferSource;
  readonly cards: readonly Upgrade[];
}

/** How many of each upgrade the player has, by id, in the order they were first picked. */
export type Build = Readonly<Record<string, number>>;

/** The player's figures with all upgrades applied: 12 damage, a 0.25 crit chance, and so on. */
export type Stats = Readonly<Record<StatId, number>>;

export type Attack = 'contact' | 'shot' | 'roll' | 'surfacing' | 'charge' | 'dive';

export type Harm =
  | { readonly by: EnemyKind; readonly attack: Attack | MenaceId }
  | { readonly by: HazardId; readonly attack: 'hazard' };

interface Tally {
  kills: number;
  picks: number;
  volleys: number;
  damageDealt: number;
  damageTaken: number;
  /** How many have been shown. */
  readonly offers: Record<OfferSource, number>;
  /** With an enemy in the arena. */
  fightingTicks: number;
  /** Of those, unable to shoot. */
  emptyTicks: number;
}

export interface State extends Luck {
  readonly rules: Rules;
  /** Ticks of world time. It stands still while cards are shown. */
  clock: number;
  score: number;
  level: number;
  /** Earned toward the next level. */
  xp: number;
  arena: Arena;
  wave: Wave;

  readonly player: Player;
  build: Build;
  stats: Stats;
  powers: Powers;
  readonly companions: Companion[];
  readonly quills: Quill[];

  readonly arrivals: Arrival[];
  readonly enemies: Enemy[];
  nextEnemyId: number;
  readonly shots: Shot[];
  readonly menaces: Menace[];
  readonly drops: Drop[];

  offer: Offer | null;
  /** Their cards are drawn only when their turn comes, so that stack limits hold. */
  readonly queuedOffers: OfferSource[];
  /** The clock at the swarm's latest offer. */
  swarmOfferAt: number | null;
  death: Harm | null;
  readonly tally: Tally;
  readonly ledger: Ledger;
  readonly ascent: Ascent | null;
  /** What happened in the latest tick, for pictures and sounds. No rule reads it. */
  events: GameEvent[];
}
