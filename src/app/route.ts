import { type Signal, signal } from '@preact/signals';

/** The fragment's parts: `#/joust/continue` is `['joust', 'continue']`. docs/commands.md lists all. */
export type Route = readonly string[];

function readRoute(): Route {
  return location.hash.split('/').slice(1);
}

export const route: Signal<Route> = signal(readRoute());

let previousAddress: string | undefined;

addEventListener('hashchange', ({ oldURL }) => {
  previousAddress = oldURL;
  route.value = readRoute();
});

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

/** To the page before, or to `otherwise` if this one was opened by a link from outside. */
export function goBack(otherwise: string): void {
  location.assign(previousAddress ?? otherwise);
}
