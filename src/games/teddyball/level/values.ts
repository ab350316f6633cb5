/** Readers for the values of settings. Each throws an `InputError` that says what it expected. */
import { InputError, quote } from '../../../engine/input-error.ts';
import type { Cell, Field, Motion } from './level.ts';
import { FIELD_RADII, MAX_COLUMNS, MAX_ROWS, PERIOD_SECONDS } from './limits.ts';

function refuse(expected: string, text: string): never {
  throw new InputError(`must be ${expected}, not ${quote(text)}`);
}

export function readWhole(text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return value >= least && value <= most
    ? value
    : refuse(`a whole number from ${least} to ${most}`, text);
}

export function readChoice<Choice extends string>(
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  return choice ?? refuse(`one of ${choices.join(', ')}`, text);
}

export function readText(text: string, longest: number): string {
  return text.length <= longest ? text : refuse(`at most ${longest} characters`, text);
}

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const PAIR = `(?<column>${NUMBER}) ?, ?(?<row>${NUMBER})`;
const TIMING = `every (?<seconds>${NUMBER}) ?s(?<reversed> reversed)?`;

const MOTION_FORMS: Readonly<Record<Motion['kind'], RegExp>> = {
  orbit: new RegExp(`^(?<group>[a-z]) orbit around ${PAIR} ${TIMING}$`),
  swing: new RegExp(`^(?<group>[a-z]) swing (?<degrees>\\d{1,3}) around ${PAIR} ${TIMING}$`),
  slide: new RegExp(`^(?<group>[a-z]) slide ${PAIR} ${TIMING}$`),
};
const FIELD_FORM = new RegExp(`^(?<pace>slow|fast) at ${PAIR} radius (?<radius>\\d+)$`);

const [SHORTEST_PERIOD, LONGEST_PERIOD] = PERIOD_SECONDS;

type Groups = Readonly<Record<string, string | undefined>>;

function match(form: RegExp, text: string): Groups | undefined {
  return form.exec(text.toLowerCase().replace(/\s+/g, ' '))?.groups;
}

/** Text counts columns and rows from 1, and a distance from 0. */
function cellOf(groups: Groups, first: 0 | 1, text: string): Cell {
  const cell = { column: Number(groups.column) - first, row: Number(groups.row) - first };
  const isNear = Math.abs(cell.column) <= MAX_COLUMNS && Math.abs(cell.row) <= MAX_ROWS;
  return isNear ? cell : refuse(`within ${MAX_COLUMNS} columns and ${MAX_ROWS} rows`, text);
}

export function readMotion(text: string): Motion {
  for (const kind of ['orbit', 'swing', 'slide'] as const) {
    const groups = match(MOTION_FORMS[kind], text);
    if (!groups) continue;
    const seconds = Number(groups.seconds);
    if (seconds < SHORTEST_PERIOD || seconds > LONGEST_PERIOD) {
      refuse(`every ${SHORTEST_PERIOD} to ${LONGEST_PERIOD} seconds`, text);
    }
    return {
      group: String(groups.group).toUpperCase(),
      kind,
      cell: cellOf(groups, kind === 'slide' ? 0 : 1, text),
      degrees: Number(groups.degrees ?? 0),
      seconds,
      reversed: groups.reversed !== undefined,
    };
  }
  return refuse(
    'like "a orbit around 6.5,5 every 8s", "a swing 30 around 6.5,1 every 4s" or "a slide 2,0 every 5s"',
    text,
  );
}

export function readField(text: string): Field {
  const groups = match(FIELD_FORM, text) ?? refuse('like "slow at 6.5,8 radius 120"', text);
  const [least, most] = FIELD_RADII;
  const radius = Number(groups.radius);
  if (radius < least || radius > most) refuse(`of radius ${least} to ${most}`, text);
  return { ...cellOf(groups, 1, text), pace: groups.pace === 'fast' ? 'fast' : 'slow', radius };
}
