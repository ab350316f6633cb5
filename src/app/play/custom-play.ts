import { type ComponentChildren, type Context, createContext } from 'preact';
import type { GameView } from '../../kit/game-view.ts';
import type { Keeper } from './keeper.ts';
import type { Machine } from './machine.ts';

/** How the game screen differs when it is opened for one custom level. */
export interface CustomPlay {
  createKeeper(view: GameView): Keeper;
  /** In place of the game's title screen. */
  Title(props: { readonly machine: Machine }): ComponentChildren;
  /** Of the button that leads there. */
  readonly quitLabel: string;
  /** The address of the level after this one. */
  readonly next?: string;
}

export const CustomPlayContext: Context<CustomPlay | undefined> = createContext<
  CustomPlay | undefined
>(undefined);
