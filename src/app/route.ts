/** The arcade's addresses. docs/commands.md lists all. */
export const LOBBY_ADDRESS = '#/';
export const BOARDS_ADDRESS = '#/boards';
export const RUNS_ADDRESS = '#/runs';
export const PLAYER_ADDRESS = '#/player';
export const SETTINGS_ADDRESS = '#/settings';

export function continueAddress(game: string): string {
  return `#/${game}/continue`;
}

/** Without `rules`, the board of the mode's current rule set. */
export function boardAddress(game: string, mode: string, period = 'all', rules?: string): string {
  return [BOARDS_ADDRESS, game, mode, period, rules].filter(Boolean).join('/');
}

export function watchAddress(id: string): string {
  return `#/watch/${id}`;
}
