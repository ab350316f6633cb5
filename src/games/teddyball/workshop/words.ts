/** What the workshop calls things. */

import { asSentence } from '../../../kit/ui/format.ts';
import type { Verdict } from '../level/check.ts';
import type { Level, PartKind, Piece, Problem } from '../level/level.ts';
import { POWER_UP_LORE } from '../view/ui/lore.ts';

/** In the order of the level text's colour letters. */
export const COLOUR_NAMES: readonly string[] = [
  'Red',
  'Orange',
  'Yellow',
  'Green',
  'Cyan',
  'Blue',
  'Purple',
  'Magenta',
  'White',
  'Tan',
  'Dark',
];

const PART_NAMES: Readonly<Record<PartKind, string>> = {
  brick: 'Brick',
  prize: 'Power-up',
  explosive: 'Explosive',
  steel: 'Steel',
  spawner: 'Spawner',
  bumper: 'Bumper',
  portal: 'Portal',
  ramp: 'Ramp',
  scoop: 'Scoop',
  lock: 'Lock',
};

export function titleOf({ name }: { readonly name: string }): string {
  return name.trim() || 'Untitled';
}

export function nameOfPart({ kind, hits, pair }: Pick<Piece, 'kind' | 'hits' | 'pair'>): string {
  if (kind === 'brick') return `${hits}-hit brick`;
  return kind === 'portal' ? `Portal ${pair}` : PART_NAMES[kind];
}

export function describePiece(piece: Piece, { motions, goal }: Level): string {
  const { colour, drop, hidden, motion, zone, hitsLeft } = piece;
  const facts = [
    nameOfPart(piece),
    colour !== null && COLOUR_NAMES[colour],
    hitsLeft !== null && 'cracked',
    drop && `drops ${POWER_UP_LORE[drop].name}`,
    hidden && 'hidden',
    motion !== null && `in movement ${motions[motion]?.group}`,
    goal === 'zones' && `zone ${zone}`,
  ];
  return facts.filter(Boolean).join(', ');
}

/** The checker speaks of a file's lines and letters. Someone who draws sees rows and parts. */
export function describeProblem({ cause, cell }: Problem, { level }: Verdict): string {
  const rowOf = (line: string): number =>
    (level.pieces.find((piece) => piece.line === Number(line))?.row ?? 0) + 1;
  const drawn = cause
    .replace(/of line (\d+)/, (_, line: string) => `of row ${rowOf(line)}`)
    .replace(/#/g, 'steel')
    .replace(/portal @/g, 'portal ');
  return asSentence(cell ? `row ${cell.row + 1}: ${drawn}` : drawn);
}
