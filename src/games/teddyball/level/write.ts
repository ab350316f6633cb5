/** Writes a level as the text that reads back as the same level. */
import { at } from '../../../engine/lists.ts';
import { USUAL_COLUMNS, USUAL_ROWS } from './defaults.ts';
import {
  COLOUR_LETTERS,
  DROP_LETTERS,
  EMPTY,
  PART_LETTERS,
  PORTAL,
  STRADDLE,
  UNMARKED,
} from './legend.ts';
import {
  type Cell,
  type Field,
  isWide,
  LEVEL_FORMAT,
  type Level,
  type Motion,
  type Piece,
} from './level.ts';

/** The most hits that the grid has a digit for. */
const GRID_HITS = 3;

type Mark = (piece: Piece, level: Level) => string | number | null | undefined | false;

function letterFor<Value>(
  letters: Readonly<Record<string, Value>>,
  value: Value,
): string | undefined {
  return Object.keys(letters).find((letter) => letters[letter] === value);
}

const LAYERS: Readonly<Record<string, Mark>> = {
  colour: ({ colour }) => colour !== null && COLOUR_LETTERS[colour],
  hits: ({ hits, hitsLeft }) => hitsLeft ?? (hits > GRID_HITS && hits),
  drops: ({ drop }) => drop && letterFor(DROP_LETTERS, drop),
  hidden: ({ hidden }) => hidden && 'H',
  motion: ({ motion }, { motions }) => motion !== null && at(motions, motion).group,
  zones: ({ zone }) => zone > 1 && zone,
};

/** A line break would end the setting, and what follows it would be read as something else. */
export function asOneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}

/** Adding `first` must not leave a trail of nines. */
function writeCell({ column, row }: Cell, first: 0 | 1): string {
  return [column, row].map((value) => Number((value + first).toFixed(6))).join();
}

function writeMotion({ group, kind, cell, degrees, seconds, reversed }: Motion): string {
  const way = {
    orbit: `orbit around ${writeCell(cell, 1)}`,
    swing: `swing ${degrees} around ${writeCell(cell, 1)}`,
    slide: `slide ${writeCell(cell, 0)}`,
  }[kind];
  return `${group.toLowerCase()} ${way} every ${seconds}s${reversed ? ' reversed' : ''}`;
}

function writeField(field: Field): string {
  return `${field.pace} at ${writeCell(field, 1)} radius ${field.radius}`;
}

function writeSettings(level: Level, top: number): string[] {
  const { author, hint, strength, goal, kickbacks, portals, columns, rows } = level;
  const lines = [
    `format: ${LEVEL_FORMAT}`,
    `name: ${asOneLine(level.name)}`,
    author && `author: ${asOneLine(author)}`,
    hint && `hint: ${asOneLine(hint)}`,
    `world: ${level.world}`,
    `difficulty: ${level.difficulty}`,
    `twist: ${level.twist}`,
    strength !== 'normal' && `strength: ${strength}`,
    `par: ${level.parSeconds}`,
    goal !== 'clear' && `goal: ${goal}`,
    kickbacks.length > 0 && `kickback: ${kickbacks.length > 1 ? 'both' : kickbacks[0]}`,
    portals !== 'pairs' && `portals: ${portals}`,
    columns > USUAL_COLUMNS && `columns: ${columns}`,
    rows > USUAL_ROWS && `rows: ${rows}`,
    top > 0 && `top: ${top}`,
    ...level.motions.map((motion) => `motion: ${writeMotion(motion)}`),
    ...level.fields.map((field) => `field: ${writeField(field)}`),
  ];
  return lines.filter((line): line is string => Boolean(line));
}

function lettersOf(piece: Piece): string {
  const { kind, hits, pair } = piece;
  if (kind === 'portal') return `${PORTAL}${pair}`;
  const letter = kind === 'brick' ? Math.min(hits, GRID_HITS) : letterFor(PART_LETTERS, kind);
  return `${letter}${isWide(piece) ? STRADDLE : ''}`;
}

function writeRows(
  { pieces, columns }: Level,
  top: number,
  write: (piece: Piece) => string,
): string[] {
  const bottom = Math.max(top - 1, ...pieces.map(({ row }) => row));
  const rows = Array.from({ length: bottom - top + 1 }, () => Array<string>(columns).fill(EMPTY));
  for (const piece of pieces) {
    const letters = [...write(piece)];
    at(rows, piece.row - top).splice(Math.floor(piece.column), letters.length, ...letters);
  }
  return rows.map((row) => row.join(''));
}

export function writeLevel(level: Level): string {
  const { pieces } = level;
  const top = pieces.length > 0 ? Math.min(...pieces.map(({ row }) => row)) : 0;
  const layers = Object.entries(LAYERS)
    .filter(([, mark]) => pieces.some((piece) => mark(piece, level)))
    .map(([name, mark]) => [
      `[${name}]`,
      ...writeRows(level, top, (piece) => String(mark(piece, level) || UNMARKED)),
    ]);
  const sections = [writeSettings(level, top), writeRows(level, top, lettersOf), ...layers];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
