/** What practice and the player's figures need to know of a game. Only they fetch it. */
import type { BuildPart } from '../engine/details.ts';
import type { CommonRules, Game } from '../engine/game.ts';

export interface StageNote {
  /** What sets it apart, such as its boss. */
  readonly name?: string;
  readonly isBoss?: boolean;
}

/** What a run collects on its way. */
export interface Picks<State, Rules> {
  /** Such as "Cards". */
  readonly title: string;
  nameOf(rules: Rules, id: string): string | undefined;
  heldIn(state: State): readonly BuildPart[];
}

export interface Coach<State = unknown, Rules extends CommonRules = CommonRules> {
  readonly game: Game<Rules, State>;
  /** Such as "Wave". */
  stageNoun(rules: Rules): string;
  describeStage(rules: Rules, stage: number, players: number): StageNote;
  /** Gives a new run what the stages before its first would have. Its replay will not verify. */
  outfit?(state: State): void;

  /** In a mode that cannot be won, whether the run got as far as counts for a win. */
  isWin(state: State): boolean;
  /** What counts for one there, as a sentence. */
  describeWin?(rules: Rules): string | undefined;
  /** The id of what ended a run, unless the player did. */
  causeOf(state: State): string | null;
  nameCause(rules: Rules, id: string): string | undefined;
  /** In a mode whose runs have a build. */
  picksOf?(rules: Rules): Picks<State, Rules> | undefined;
}
