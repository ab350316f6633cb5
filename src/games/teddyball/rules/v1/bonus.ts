/// <reference types="vite/types/importMeta.d.ts" />
import type { Level } from '../../level/level.ts';
import { readLevel } from '../../level/read.ts';
import type { LevelFile } from '../index.ts';
import { inOrder } from '../level-files.ts';

export const BONUS_FILES: readonly LevelFile[] = inOrder(
  import.meta.glob<string>('./bonus/*.txt', { query: '?raw', import: 'default', eager: true }),
);

export const BONUS_STAGES: readonly Level[] = BONUS_FILES.map(({ text }) => readLevel(text).level);
