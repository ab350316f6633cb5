import type { HumanLimits } from './bots/limits.ts';
import type { Input } from './input.ts';
import type { Seed } from './random.ts';

/** While `choosing`, the world stands still until an input makes the choice. */
export type Phase = 'playing' | 'choosing' | 'over';

export type Outcome = 'won' | 'lost' | 'unfinished';

export interface StartOptions {
  /** The wave or level to begin at, from 1. */
  readonly level: number;
  readonly players: number;
  /** The text of a level to play in place of the game's own. */
  readonly custom?: string;
}

export const DEFAULT_OPTIONS: StartOptions = { level: 1, players: 1 };

export interface Mode<Rules> {
  /** Every rule set that this mode has had. A released one never changes, so old replays play. */
  readonly ruleSets: Readonly<Record<string, Rules>>;
  /** The rule set of new runs. */
  readonly currentRules: string;
  /** A run ends here at the latest, which bounds both its file and the time to verify it. */
  readonly longestRunTicks: number;
  readonly lastStartLevel: number;
  readonly maxPlayers: number;
  /** Whether it has leaderboards. */
  readonly isRanked: boolean;
  readonly takesCustomLevel?: boolean;
}

export interface Bot<State> {
  /** Called once a tick. It sees the state as a player sees the screen, and must not change it. */
  play(state: State): Input;
}

/**
 * A game as a pure simulation: the same rules, seed, options and inputs give the same states in
 * every JavaScript engine. `State` is plain data, its random generator included.
 */
export interface Game<Rules = unknown, State = unknown> {
  readonly id: string;
  readonly modes: Readonly<Record<string, Mode<Rules>>>;
  readonly defaultMode: string;

  /** The rules of the assist that gives less damage or more lives. Old replays depend on it. */
  toughened(rules: Rules): Rules;
  create(rules: Rules, seed: Seed, options: StartOptions): State;
  /** Advances the state in place by one tick, given one input for each player. */
  step(state: State, inputs: readonly Input[]): void;

  phase(state: State): Phase;
  outcome(state: State): Outcome;
  score(state: State): number;
  /** The wave or level reached. */
  stage(state: State): number;
  /** The numbers that the state's hash covers. Their order is part of the replay format. */
  fingerprint(state: State): number[];

  createBot(limits: HumanLimits, seed: Seed, player: number): Bot<State>;
}
