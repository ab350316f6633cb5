/** What the letters of an LBreakout2 set become. docs/levels.md has this as a table. */
import { COLOUR_LETTERS } from './legend.ts';
import type { Piece, PowerUp } from './level.ts';

export interface BrickMatch {
  readonly piece: Pick<Piece, 'kind'> & Partial<Piece>;
  /** What it does there that nothing does here. */
  readonly lacks?: string;
}

function brick(colour: string, hits = 1, lacks?: string): BrickMatch {
  return { piece: { kind: 'brick', colour: COLOUR_LETTERS.indexOf(colour), hits }, lacks };
}

const HEALING = 'bricks that heal';

export const BRICKS: Readonly<Record<string, BrickMatch>> = {
  d: brick('R'),
  e: brick('O'),
  f: brick('G'),
  g: brick('B'),
  h: brick('Y'),
  i: brick('P'),
  j: brick('C'),
  k: brick('T'),
  a: brick('D'),
  b: brick('W', 2),
  c: brick('W', 3),
  v: brick('W', 4),
  x: brick('G', 1, HEALING),
  y: brick('G', 2, HEALING),
  z: brick('G', 3, HEALING),
  '!': brick('M', 1, 'bricks that grow'),
  '*': { piece: { kind: 'explosive' } },
  E: { piece: { kind: 'steel' } },
  '#': { piece: { kind: 'steel' }, lacks: 'walls that a piercing ball breaks' },
  '@': { piece: { kind: 'steel' }, lacks: 'walls that bounce at random' },
};

/** For a level that can be won there only by piercing its walls. Nothing pierces steel. */
export const BRICKS_WITH_SOFT_WALLS: Readonly<Record<string, BrickMatch>> = {
  ...BRICKS,
  '#': brick('D', 3, BRICKS['#']?.lacks),
  '@': brick('D', 3, BRICKS['@']?.lacks),
};

export const DROPS: Readonly<Record<string, PowerUp>> = {
  '+': 'heal',
  l: 'heal',
  '-': 'shrink',
  s: 'catch',
  m: 'pierce',
  '*': 'pierce',
  b: 'multiball',
  w: 'shield',
  p: 'laser',
  '>': 'fast',
  '<': 'slow',
};

/** The random bonus and the joker. They turn a brick into a power-up brick. */
export const SURPRISES = '?j';

export const UNMATCHED_BONUSES: Readonly<Record<string, string>> = {
  ...Object.fromEntries([...'012345'].map((digit) => [digit, 'points'])),
  g: 'gold',
  f: 'freeze',
  d: 'darkness',
  c: 'chaos',
  '~': 'ghost paddle',
  '!': 'reset',
  '&': 'more time',
  '}': 'magnets',
  '{': 'magnets',
  W: 'weak ball',
};
