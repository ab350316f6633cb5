import type { Game } from '../engine/game.ts';
import { InputError, quote } from '../engine/input-error.ts';
import { joust } from './joust/game.ts';
import { quillstorm } from './quillstorm/game.ts';
import { teddyball } from './teddyball/game.ts';

/** Every game's pure half, for the server and the commands. */
export const GAMES: readonly Game[] = [quillstorm, joust, teddyball];

export function findGame(id: string): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (game) return game;
  const known = GAMES.map((candidate) => candidate.id).join(', ');
  throw new InputError(`there is no game ${quote(id)} (there are ${known})`);
}
