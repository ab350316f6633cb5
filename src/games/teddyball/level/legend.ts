/** The letters of level text. They are read in either case. */
import type { PartKind, PowerUp } from './level.ts';

export const EMPTY = '.';
/** After a letter: the part takes both columns, and stands between them. */
export const STRADDLE = '>';
/** Followed by its number, and so two columns wide. */
export const PORTAL = '@';
export const PORTAL_PAIRS = 4;

export const PART_LETTERS: Readonly<Record<string, PartKind>> = {
  '1': 'brick',
  '2': 'brick',
  '3': 'brick',
  '#': 'steel',
  '*': 'prize',
  X: 'explosive',
  O: 'bumper',
  S: 'spawner',
  R: 'ramp',
  U: 'scoop',
  L: 'lock',
  [PORTAL]: 'portal',
};

/** In a layer: a part that the layer leaves as it is. */
export const UNMARKED = '-';

/** Red, orange, yellow, green, cyan, blue, purple, magenta, white, tan, dark. */
export const COLOUR_LETTERS = 'ROYGCBPMWTD';

export const DROP_LETTERS: Readonly<Record<string, PowerUp>> = {
  H: 'heal',
  M: 'multiball',
  S: 'slow',
  L: 'laser',
  C: 'catch',
  P: 'pierce',
  W: 'shield',
  N: 'shrink',
  F: 'fast',
};
