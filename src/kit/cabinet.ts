import type { GameView } from './game-view.ts';
import type { Workshop } from './workshop.ts';

export interface BoardLabel {
  readonly mode: string;
  readonly name: string;
  /** Each has boards of its own. The current one is first. */
  readonly ruleSets: readonly string[];
}

/** What the lobby knows of a game without loading it. */
export interface Cabinet {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly picture: string;
  readonly colour: string;
  /** What it calls its stages. */
  readonly stageName: string;
  /** Its ranked modes. */
  readonly boards: readonly BoardLabel[];
  /** In a game whose players make levels. */
  readonly workshop?: Workshop;
  load(): Promise<GameView>;
}

export function titleAddress(game: string): string {
  return `#/${game}`;
}

/** A mode without boards is called by its id. */
export function modeNameOf(cabinet: Cabinet | undefined, mode: string): string {
  const board = cabinet?.boards.find((each) => each.mode === mode);
  return board?.name ?? mode.replace(/^./, (letter) => letter.toUpperCase());
}
