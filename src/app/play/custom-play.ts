import { type ComponentChildren, type Context, createContext } from 'preact';
import type { GameView } from '../../kit/game-view.ts';
import type { Machine } from './machine.ts';
import type { RunKeeper } from './run-keeper.ts';

/** How the game screen differs when it is opened for one custom level. */
export interface CustomPlay {
  createKeeper(view: GameView): RunKeeper;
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
