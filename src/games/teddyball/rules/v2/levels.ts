/// <reference types="vite/types/importMeta.d.ts" />
import type { Level } from '../../level/level.ts';
import { readLevel } from '../../level/read.ts';
import type { LevelFile } from '../index.ts';
import * as first from '../v1/levels.ts';

export { BONUS_STAGES } from '../v1/levels.ts';

/** Each takes the place of the first version's file of the same name. */
const CHANGED = import.meta.glob<string>('./levels/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const LEVEL_FILES: readonly LevelFile[] = first.LEVEL_FILES.map(({ file, text }) => ({
  file,
  text: CHANGED[`./${file}`] ?? text,
}));

export const LEVELS: readonly Level[] = LEVEL_FILES.map(({ text }) => readLevel(text).level);
