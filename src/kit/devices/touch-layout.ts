import type { Sticks } from './pad-layout.ts';

/**
 * One of a game's controls on a touch screen. They share the screen's width equally, from the left,
 * and each answers to a finger anywhere in its share.
 */
export type TouchControl<Action extends string = string> = { readonly label: string } & (
  | /** It centres itself wherever the finger lands. `action` is on while it is touched. */
  { readonly kind: 'stick'; readonly stick: keyof Sticks; readonly action?: Action }
  /** Two buttons that a thumb can slide between. */
  | { readonly kind: 'rocker'; readonly left: Action; readonly right: Action }
  | { readonly kind: 'button'; readonly action: Action }
  /** Reports how far the finger moves, and not where it is. A tap or a second finger is `action`. */
  | { readonly kind: 'drag'; readonly action: Action }
);
