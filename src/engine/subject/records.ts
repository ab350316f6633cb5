/** What the lab writes down while a bot plays. All of it is plain data, to cross between threads. */

/** One try at one wave or level. */
export interface Attempt {
  readonly stage: number;
  /** Of play, without the pauses before and after. */
  ticks: number;
  /** In the game's own unit: health, lives or paddle width. */
  harm: number;
  /** What ended the run here, or null if the stage was cleared. */
  cause: string | null;
  /** The stage cannot be cleared, by design. */
  isEndless: boolean;
  /** The part of `harm` that each source did, in a game that tells. */
  readonly harmBy: Record<string, number>;
  /** Whatever else the game's subject counts. */
  readonly counts: Record<string, number>;
}

export interface RunRecord {
  readonly seed: number;
  readonly score: number;
  /** A won run may go on into an endless stage, and fail there. */
  readonly isWon: boolean;
  /** In order, and never none. Only the last can have failed. */
  readonly attempts: readonly Attempt[];
}

export interface Choice {
  readonly stage: number;
  readonly offered: readonly string[];
  readonly taken: string;
}

/** A run in which every choice was left to chance. */
export interface Trial {
  readonly choices: readonly Choice[];
  readonly stageReached: number;
}

export function isCleared({ cause }: Attempt): boolean {
  return cause === null;
}

export function addTo(tally: Record<string, number>, name: string, amount: number): void {
  tally[name] = (tally[name] ?? 0) + amount;
}
