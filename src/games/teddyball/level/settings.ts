/** Reads the `key: value` lines above a level's grid. */
import { InputError, quote } from '../../../engine/input-error.ts';
import { lookUp } from '../../../engine/lists.ts';
import { DIFFICULTIES_PER_WORLD, USUAL_COLUMNS, USUAL_ROWS, WORLD_TWISTS } from './defaults.ts';
import { LEVEL_FORMAT, type Problem, type Settings, type TwistName } from './level.ts';
import {
  LAST_WORLD,
  LONGEST_PAR_SECONDS,
  MAX_COLUMNS,
  MAX_DIFFICULTY,
  MAX_FIELDS,
  MAX_HINT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_ROWS,
} from './limits.ts';
import type { Line } from './sections.ts';
import { readChoice, readField, readMotion, readText, readWhole } from './values.ts';

/** The settings, and what only the reading of the grid needs. */
export interface Header extends Settings {
  /** Empty rows above the grid. */
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

type Reader = (value: string, sofar: Partial<Header>) => Partial<Header>;

const TWIST_NAMES: readonly TwistName[] = [
  'none',
  'freeze',
  'slow-time',
  'darkness',
  'storm',
  'chaos',
];
const REPEATABLE_KEYS = ['motion', 'field'];

const READERS: Readonly<Record<string, Reader>> = {
  format: (value) => {
    if (Number(value) > LEVEL_FORMAT) {
      throw new InputError(`${quote(value)} needs a newer version of Tricade`);
    }
    readWhole(value, 1, LEVEL_FORMAT);
    return {};
  },
  name: (value) => ({ name: readText(value, MAX_NAME_LENGTH) }),
  author: (value) => ({ author: readText(value, MAX_NAME_LENGTH) }),
  hint: (value) => ({ hint: readText(value, MAX_HINT_LENGTH) }),
  world: (value) => ({ world: readWhole(value, 1, LAST_WORLD) }),
  difficulty: (value) => ({ difficulty: readWhole(value, 1, MAX_DIFFICULTY) }),
  twist: (value) => ({ twist: readChoice(value, TWIST_NAMES) }),
  strength: (value) => ({ strength: readChoice(value, ['gentle', 'normal', 'strong']) }),
  par: (value) => ({ parSeconds: readWhole(value, 1, LONGEST_PAR_SECONDS) }),
  goal: (value) => ({
    goal: readChoice(value, ['clear', 'boss', 'bonus', 'one-ball', 'zones', 'flawless']),
  }),
  kickback: (value) => {
    const side = readChoice(value, ['left', 'right', 'both']);
    return { kickbacks: side === 'both' ? ['left', 'right'] : [side] };
  },
  portals: (value) => ({ portals: readChoice(value, ['pairs', 'cycle']) }),
  top: (value) => ({ top: readWhole(value, 0, MAX_ROWS - 1) }),
  columns: (value) => ({ columns: readWhole(value, USUAL_COLUMNS, MAX_COLUMNS) }),
  rows: (value) => ({ rows: readWhole(value, USUAL_ROWS, MAX_ROWS) }),
  motion: (value, { motions = [] }) => {
    const motion = readMotion(value);
    if (motions.some(({ group }) => group === motion.group)) {
      throw new InputError(`is given twice for group ${quote(motion.group)}`);
    }
    return { motions: [...motions, motion] };
  },
  field: (value, { fields = [] }) => {
    if (fields.length >= MAX_FIELDS) throw new InputError(`is given over ${MAX_FIELDS} times`);
    return { fields: [...fields, readField(value)] };
  },
};

function withDefaults(stated: Partial<Header>): Header {
  const world = stated.world ?? 1;
  return {
    name: 'Untitled',
    author: '',
    hint: '',
    world,
    difficulty: (world - 1) * DIFFICULTIES_PER_WORLD + 1,
    twist: WORLD_TWISTS[world] ?? 'none',
    strength: 'normal',
    parSeconds: 120,
    goal: 'clear',
    kickbacks: [],
    portals: 'pairs',
    motions: [],
    fields: [],
    top: 0,
    columns: USUAL_COLUMNS,
    rows: USUAL_ROWS,
    ...stated,
  };
}

export function readHeader(lines: readonly Line[], problems: Problem[]): Header {
  const stated: Partial<Header> = {};
  const seen = new Set<string>();

  for (const { number: line, text } of lines) {
    const colon = text.indexOf(':');
    const key = text.slice(0, colon).trim().toLowerCase();
    const read = lookUp(READERS, key);
    if (!read) {
      const known = Object.keys(READERS).join(', ');
      problems.push({ line, cause: `unknown setting ${quote(key)} (there are ${known})` });
      continue;
    }
    try {
      if (seen.has(key) && !REPEATABLE_KEYS.includes(key)) throw new InputError('is given twice');
      seen.add(key);
      Object.assign(stated, read(text.slice(colon + 1).trim(), stated));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push({ line, cause: `${key} ${error.message}` });
    }
  }
  return withDefaults(stated);
}
