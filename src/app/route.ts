import { type Signal, signal } from '@preact/signals';

/** `#/` is the lobby, `#/GAME` a title screen, and `#/GAME/continue` goes on with the saved run. */
export interface Route {
  readonly game: string;
  readonly continues: boolean;
}

function readRoute(): Route {
  const [, game = '', rest] = location.hash.split('/');
  return { game, continues: rest === 'continue' };
}

export const route: Signal<Route> = signal(readRoute());

addEventListener('hashchange', () => {
  route.value = readRoute();
});

export const LOBBY_ADDRESS = '#/';

export function titleAddress(game: string): string {
  return `#/${game}`;
}

export function continueAddress(game: string): string {
  return `#/${game}/continue`;
}
