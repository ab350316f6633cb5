/** The arcade's addresses. docs/commands.md lists all. */
export const LOBBY_ADDRESS = '#/';
export const BOARDS_ADDRESS = '#/boards';
export const RUNS_ADDRESS = '#/runs';
export const MY_LEVELS_ADDRESS = '#/teddyball/levels';
export const PLAYER_ADDRESS = '#/player';
export const SETTINGS_ADDRESS = '#/settings';

export function titleAddress(game: string): string {
  return `#/${game}`;
}

export function continueAddress(game: string): string {
  return `#/${game}/continue`;
}

export function boardAddress(game: string, mode: string, period = 'all'): string {
  return `${BOARDS_ADDRESS}/${game}/${mode}/${period}`;
}

export function watchAddress(id: string): string {
  return `#/watch/${id}`;
}
