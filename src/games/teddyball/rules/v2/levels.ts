/// <reference types="vite/types/importMeta.d.ts" />
import type { Level } from '../../level/level.ts';
import { readLevel } from '../../level/read.ts';
import type { LevelFile } from '../index.ts';
import { inOrder } from '../level-files.ts';

export { BONUS_STAGES } from '../v1/bonus.ts';

/** The first version's files that are replaced are left out by number, so that nobody downloads both. */
export const LEVEL_FILES: readonly LevelFile[] = inOrder(
  import.meta.glob<string>(
    [
      './levels/*.txt',
      '../v1/levels/*.txt',
      '!../v1/levels/0{17,19,30,50,51,54,57,59,60,62,66,70,72,76,78,80,81,82,83,87,89}-*',
      '!../v1/levels/{09?,100}-*',
    ],
    { query: '?raw', import: 'default', eager: true },
  ),
);

export const LEVELS: readonly Level[] = LEVEL_FILES.map(({ text }) => readLevel(text).level);
