/// <reference types="vite/types/importMeta.d.ts" />
import type { Level } from '../../level/level.ts';
import { readLevel } from '../../level/read.ts';
import type { LevelFile } from '../index.ts';

function inOrder(texts: Readonly<Record<string, string>>): LevelFile[] {
  return Object.entries(texts)
    .map(([path, text]) => ({ file: path.slice('./'.length), text }))
    .sort((a, b) => (a.file < b.file ? -1 : 1));
}

export const LEVEL_FILES: readonly LevelFile[] = inOrder(
  import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true }),
);

export const BONUS_FILES: readonly LevelFile[] = inOrder(
  import.meta.glob<string>('./bonus/*.txt', { query: '?raw', import: 'default', eager: true }),
);

export const LEVELS: readonly Level[] = LEVEL_FILES.map(({ text }) => readLevel(text).level);
export const BONUS_STAGES: readonly Level[] = BONUS_FILES.map(({ text }) => readLevel(text).level);
