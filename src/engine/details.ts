/** What a list of runs tells of one, besides its score. It is stored and sent, so it holds ids and no names. */

export interface BuildPart {
  readonly id: string;
  readonly level: number;
}

export interface RunDetails {
  /** In a mode that has heroes. */
  readonly hero?: string;
  readonly danger: number;
  readonly won: boolean;
  /** In the order in which they were first taken. */
  readonly build: readonly BuildPart[];
}
