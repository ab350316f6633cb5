/**
 * What a duel adds to the state. The riders are `state.players`, whose ids are their seats: one is
 * `riding`, `away` while it is in its egg, or `out` until the next round. A player's `score` counts the
 * points that it scored itself. `state.wave.number` is the round, and `state.clock` the run's tick.
 * `state.arena`, `state.troll` and `state.pterodactyls` are as in any mode; there are no enemies,
 * and `state.eggs` stays empty.
 */
import type { Point } from '../../../../engine/collision.ts';
import type { Sign } from '../../../../engine/maths.ts';
import type { DuelArena, DuelRules } from '../../rules/duel.ts';
import type { Body, State } from '../state.ts';

/** Nothing moves but in the `fight`. A finished match stays in its last `interlude`. */
export type RoundStage = 'countIn' | 'fight' | 'interlude';

/** `skulking` is hiding, or clinging to the ceiling or to a ledge's underside. */
export type UnhorseCause = 'lance' | 'pterodactyl' | 'skulking';

/** An egg was `collected` or `burned`, or a rider flew into the `lava` or was dragged in by the `troll`. */
export type OutCause = 'collected' | 'burned' | 'lava' | 'troll';

/** A place, and the `state.clock` of the tick on which something happened there. */
interface Moment extends Readonly<Point> {
  readonly tick: number;
}

interface Unhorsing extends Moment {
  readonly cause: UnhorseCause;
  /** The seat whose lance did it. */
  readonly by: number | null;
}

/** What put a rider out of a round. */
export interface Blow extends Moment {
  readonly victim: number;
  readonly cause: OutCause;
  /** The seat that collected the egg, or whose lance sent it to burn. */
  readonly by: number | null;
  /** How the victim came to be an egg, if it was one. */
  readonly unhorsing: Unhorsing | null;
}

/** It hatches `rules.eggs.hatchTicks` after it was laid, at rest or not, straight into its rider. */
export interface RiderEgg extends Body {
  /** The seat of the rider inside. */
  readonly owner: number;
  readonly unhorsing: Unhorsing;
  ticksLeft: number;
  /** Until it can be collected or rescued. */
  graceTicks: number;
}

export interface Skulk {
  /** From 0 to `rules.duel.skulk.full`, at which the rider is unhorsed. */
  gauge: number;
  /** What fills the gauge now. */
  habit: 'clinging' | 'hiding' | null;
  /** The spot that the rider has kept near, and for how long. */
  x: number;
  y: number;
  ticks: number;
}

export interface Round {
  /** A row of the rules. */
  readonly arena: DuelArena;
  stage: RoundStage;
  /** Ticks since `stage` began. */
  stageTicks: number;
  /** The seats in a dealt order, which settles dead heats, so that a seat's number never does. */
  readonly precedence: readonly number[];
  /** The way that the first gust blows. */
  readonly firstGust: Sign;
  /** The top of the lava, with the tide and the rise. */
  lavaY: number;
  /** What the air carries to the right each tick, in px. */
  wind: number;
  readonly eggs: RiderEgg[];
  /** By seat. */
  readonly skulks: Skulk[];
  /** The latest. In the interlude it is the one that ended the round. */
  lastBlow: Blow | null;
}

export interface Duel {
  readonly rules: DuelRules;
  /** The rounds go through these, and round again. */
  readonly tour: readonly DuelArena[];
  /** By seat. Without teams each seat is its own side; with them the sides are 0 and 1. */
  readonly sides: readonly number[];
  /** By side. */
  readonly points: number[];
  round: Round;
  /** Ticks of fighting since anybody pressed anything. */
  quietTicks: number;
  /** The round in which a point was last scored, or 0. */
  lastScoringRound: number;
  /** Set with the last round's last blow. The run is over when the interlude after it is. */
  isDecided: boolean;
}

export interface DuelState extends State {
  readonly duel: Duel;
}
